import type { Journey, Motion } from '../scene.ts';
import type { Animal } from './animal.ts';
import { starvationLabel, takenBy } from './events.ts';
import type { Field } from './field.ts';
import { STAY } from './moves.ts';
import type { TickEvents } from './population.ts';
import { pieceOf } from './species.ts';

/** Converts a tick's events into the motion that the page animates. */
export function motionOf(tick: TickEvents, field: Field<Animal>): Motion {
  const places = new Map<Animal, number>(tick.cast.map((animal, place) => [animal, place]));
  const journeys = tick.cast.map(
    (animal): Journey => ({
      piece: pieceOf(animal),
      from: animal.from,
      by: animal.lastMove ?? STAY,
      gait: animal.kind.gait,
    }),
  );
  const end = (animal: Animal, ending: Pick<Journey, 'fate' | 'taken'>): void => {
    Object.assign(journeys[places.get(animal) ?? -1] ?? {}, ending);
  };
  for (const { predator, prey } of tick.kills) {
    const shot = predator.kind.shoots === prey.kind.species;
    const taken = { by: places.get(predator) ?? -1, across: field.between(predator, prey), shot };
    end(prey, { fate: takenBy(predator.kind.species), taken });
  }
  for (const animal of tick.starved) end(animal, { fate: starvationLabel(animal.kind.species) });
  return {
    journeys,
    births: tick.births.map((animal) => ({ piece: pieceOf(animal), square: field.squareOf(animal) })),
  };
}
