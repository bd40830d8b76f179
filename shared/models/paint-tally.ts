// Counts births and deaths by paint, for a model whose rules have no such events. Its disturbances are paint too.

import { t } from '../text/message.ts';
import type { BitReader, BitWriter } from './bits.ts';
import { REMOVALS, type Removal } from './disturbances.ts';
import type { Cause, Species } from './model.ts';
import { NOTHING } from './scene.ts';
import { Tally } from './tally.ts';

const EVENTS = ['placed', ...REMOVALS] as const;

type PaintEvent = (typeof EVENTS)[number];

export function labelOfPaintEvent(event: PaintEvent, isPlant: boolean): string {
  if (event === 'fire') return isPlant ? t('ecosystem.burnt') : t('ecosystem.diedInFire');
  return {
    placed: t('ecosystem.putBySomeone'),
    removed: t('common.removedBySomeone'),
    disease: t('ecosystem.diedOfDisease'),
    drought: t('ecosystem.witheredInDrought'),
  }[event];
}

/** Returns the paint causes, whose events follow a model's own `ruleEvents` in its tally. */
export function paintCauses(ruleEvents: number, all: readonly Species[]): Cause[] {
  return all.flatMap(({ ground = false }, species) =>
    EVENTS.map((event) => ({
      event: eventOf(ruleEvents, species, event),
      species,
      kind: event === 'placed' ? 'birth' : 'death',
      label: labelOfPaintEvent(event, ground),
    })),
  );
}

const eventOf = (ruleEvents: number, species: number, event: PaintEvent): number =>
  ruleEvents + species * EVENTS.length + EVENTS.indexOf(event);

/** A tally of a model's own events, followed by paint events. A keyframe omits those until there are some. */
export class TallyWithPaint extends Tally {
  constructor(
    private readonly ruleEvents: number,
    species: number,
  ) {
    super(ruleEvents + species * EVENTS.length);
  }

  /** Notes that squares which held these species, or NOTHING, were painted with `brush`. */
  addPaint(paintedOver: readonly number[], brush: number, why: Removal): void {
    const events = this.total.map(() => 0);
    for (const species of paintedOver) {
      if (species !== NOTHING) (events[eventOf(this.ruleEvents, species, why)] as number)++;
    }
    if (brush !== NOTHING) events[eventOf(this.ruleEvents, brush, 'placed')] = paintedOver.length;
    this.amend(events);
  }

  get hasPaint(): boolean {
    return this.total.some((count, event) => count > 0 && event >= this.ruleEvents);
  }

  writeRules(writer: BitWriter): void {
    this.write(writer, 0, this.ruleEvents);
  }

  readRules(reader: BitReader): void {
    this.read(reader, 0, this.ruleEvents);
  }

  /** Writes the paint counts, if there are any. They must come at the very end of a keyframe. */
  writePaint(writer: BitWriter): void {
    if (!this.hasPaint) return;
    writer.bits(1, 1);
    this.write(writer, this.ruleEvents);
  }

  readPaint(reader: BitReader): void {
    if (reader.readOptionalFlag()) this.read(reader, this.ruleEvents);
  }
}
