import { checkFormat } from '../../grids/formats.ts';
import { item } from '../../item.ts';
import { message } from '../../text/message.ts';
import { unknownName } from '../../text/phrases.ts';
import { quoted } from '../../text/wording.ts';
import { MAX_ROOM_SIZE, SIZE } from '../parameters.ts';
import { GROUNDS } from '../scene.ts';
import { USUAL_REGROW, usualAt, usualGain } from './defaults.ts';
import { Fields, isObject, refuse } from './fields.ts';
import { COLOURS, PICTURES, pictureNamed, pluralOf } from './palette.ts';
import { readGenes } from './read-genes.ts';
import { ANIMAL_TRAITS, DEFAULT_TRAITS, GAIN, PERCENT, PLANT_TRAITS } from './traits.ts';
import {
  type AnimalTraits,
  type Ecosystem,
  FORMAT,
  genesOf,
  HABITATS,
  type Habitat,
  LONGEST_NAME,
  levelsOf,
  MOST_SPECIES,
  NEWEST_VERSION,
  shareHabitat,
  UNNAMED,
  WATERS,
  type WebSpecies,
} from './web.ts';

/** An id is a CSV column and part of a key, so it starts with a letter and has nothing that would need quoting. */
const ID = new RegExp(`^\\p{L}[\\p{L}\\p{M}\\p{N} _-]{0,${LONGEST_NAME - 1}}$`, 'u');
export const RESERVED_IDS: readonly string[] = [...GROUNDS, 'tick', 'ticks', 'seed'];

const NAMED = ['id', 'kind', 'name', 'plural', 'picture', 'colour', 'habitat'];

const OF_ANIMALS = [...Object.keys(ANIMAL_TRAITS), 'genes', 'island'];

const SPECIES_KEYS = [...NAMED, 'eats', ...OF_ANIMALS, ...Object.keys(PLANT_TRAITS)];

/** The parts of a species that can be read without looking at the other species. */
interface Sketch {
  id: string;
  kind: WebSpecies['kind'];
  habitat: Habitat;
  eats?: Record<string, unknown>;
  fields: Fields;
  given: Record<string, unknown>;
}

/** Checks an ecosystem file and fills in its defaults, or throws one line that names the species and the cause. */
export function readEcosystem(file: unknown): Ecosystem {
  checkFormat(file, FORMAT, 'bad-parameter');
  if (!isObject(file) || file.format !== FORMAT) throw refuse(undefined, message('web.format', { format: FORMAT }));
  const fields = new Fields(file);
  const version = fields.number('version', { min: 1, max: 1e6 }) ?? 1;
  if (version > NEWEST_VERSION) throw fields.refuse(message('web.newer', { version }));
  fields.allowOnly(['format', 'version', 'name', 'size', 'edges', 'water', 'waters', 'shade', 'map', 'species']);
  const { species } = file;
  if (!Array.isArray(species) || species.length === 0 || species.length > MOST_SPECIES) {
    throw fields.refuse(message('web.speciesList', { most: MOST_SPECIES }));
  }
  const map = readMap(file.map);
  const size = fields.number('size', SIZE) ?? SIZE.initial;
  const sketches = withFoodsAsIds(species.map(sketch));
  checkLinks(sketches);
  const all = complete(sketches, size);
  const bearer = all.find((one) => genesOf(one).length > 0);
  if (bearer && version < 2) throw refuse(bearer.id, message('web.genesNeedVersion'));
  const needsShade = all.flatMap(genesOf).some((gene) => 'hides' in gene) || /[ox]/.test(map?.join('') ?? '');
  const shade = fields.number('shade', PERCENT) ?? (needsShade ? 0 : undefined);
  return {
    format: FORMAT,
    version,
    name: fields.text('name', 60) ?? UNNAMED,
    size,
    edges: fields.choice('edges', ['wrap', 'walls']) ?? 'wrap',
    water: fields.number('water', { min: 0, max: 100, integer: false }) ?? 0,
    waters: fields.choice('waters', WATERS) ?? 'patches',
    ...(shade !== undefined && { shade }),
    ...(map && { map }),
    species: all,
  };
}

function readMap(given: unknown): string[] | undefined {
  if (given === undefined || given === null) return undefined;
  const rows: unknown = typeof given === 'string' ? given.trim().split(/\s+/, MAX_ROOM_SIZE + 1) : given;
  const width = Array.isArray(rows) && typeof rows[0] === 'string' ? rows[0].length : 0;
  if (!Array.isArray(rows) || width === 0 || Math.max(width, rows.length) > MAX_ROOM_SIZE) {
    throw refuse(undefined, message('web.map', { most: MAX_ROOM_SIZE }));
  }
  const odd = rows.findIndex((row) => typeof row !== 'string' || row.length !== width || /[^.~#ox]/.test(row));
  if (odd >= 0) throw refuse(undefined, message('web.mapRow', { row: odd + 1, width }));
  return rows;
}

function readIsland(given: unknown, fields: Fields): [number, number] | undefined {
  if (given === undefined || given === null) return undefined;
  if (!Array.isArray(given) || given.length !== 2 || given.includes(null)) throw fields.refuse(message('web.island'));
  return [fields.number('island', PERCENT, given[0]) ?? 0, fields.number('island', PERCENT, given[1]) ?? 0];
}

function sketch(given: unknown, place: number): Sketch {
  const id = isObject(given) ? given.id : undefined;
  // A miswritten key is named before the mistakes that follow from it, such as having nothing to eat.
  if (isObject(given)) new Fields(given, typeof id === 'string' ? id : String(place + 1)).allowOnly(SPECIES_KEYS);
  if (!isObject(given) || typeof id !== 'string') throw refuse(undefined, message('web.noId', { place: place + 1 }));
  const fields = new Fields(given, id);
  if (!ID.test(id)) throw fields.refuse(message('web.badId', { longest: LONGEST_NAME }));
  if (RESERVED_IDS.includes(id.toLowerCase())) throw fields.refuse(message('web.reservedId'));
  const kind = fields.choice('kind', ['plant', 'animal']);
  if (!kind) throw fields.refuse(message('web.noKind'));
  const habitat = fields.choice('habitat', HABITATS) ?? 'land';
  const { eats = [] } = given;
  if (
    !isObject(eats) &&
    !(Array.isArray(eats) && eats.length <= MOST_SPECIES && eats.every((food) => typeof food === 'string'))
  ) {
    throw fields.refuse(message('web.eats'));
  }
  const foods: Record<string, unknown> = Array.isArray(eats)
    ? Object.fromEntries(eats.map((food) => [food, null]))
    : eats;
  const hungry = Object.keys(foods).length > 0;
  if (hungry !== (kind === 'animal')) throw fields.refuse(message(hungry ? 'web.plantEats' : 'web.nothingToEat'));
  fields.allowOnly([...NAMED, 'eats', ...(hungry ? OF_ANIMALS : Object.keys(PLANT_TRAITS))]);
  return { id, kind, habitat, fields, given, eats: hungry ? foods : undefined };
}

/** An accent can be stored in two ways that look alike, so each food is respelt as the id that it looks like. */
function withFoodsAsIds(sketches: readonly Sketch[]): Sketch[] {
  const ids = sketches.map(({ id }) => id);
  const idOf = (food: string): string =>
    ids.includes(food) || food.length > 3 * LONGEST_NAME
      ? food
      : (ids.find((id) => id.normalize() === food.normalize()) ?? food);
  return sketches.map((one) => ({
    ...one,
    eats: one.eats && Object.fromEntries(Object.entries(one.eats).map(([food, gain]) => [idOf(food), gain])),
  }));
}

function checkLinks(sketches: readonly Sketch[]): void {
  const ids = sketches.map(({ id }) => id);
  for (const [place, { id, fields }] of sketches.entries()) {
    if (ids.findIndex((other) => other.toLowerCase() === id.toLowerCase()) < place)
      throw fields.refuse(message('web.repeatedId'));
  }
  for (const { id, eats, habitat, fields } of sketches) {
    if (!eats) continue;
    const unknown = Object.keys(eats).find((food) => !ids.includes(food));
    if (unknown !== undefined) throw fields.refuse(message('web.unknownFood', unknownName(unknown, ids)));
    const foods = sketches.filter((food) => food.id !== id && Object.hasOwn(eats, food.id));
    if (foods.length === 0) throw fields.refuse(message('web.onlyItself'));
    if (!foods.some((food) => shareHabitat(habitat, food.habitat))) throw fields.refuse(message('web.foodElsewhere'));
  }
}

function complete(sketches: readonly Sketch[], size: number): WebSpecies[] {
  const levels = levelsOf(sketches);
  const looks = looksOf(sketches);
  return sketches.map(({ id, kind, habitat, eats, fields, given }, place): WebSpecies => {
    const name = fields.text('name', LONGEST_NAME) ?? id.replace(/[_-]+/g, ' ').trim();
    const named = {
      name,
      plural: fields.text('plural', LONGEST_NAME + 2) ?? pluralOf(name),
      ...item(looks, place),
      habitat,
    };
    if (kind === 'plant' || !eats) {
      const regrow = fields.number('regrow', PLANT_TRAITS.regrow) ?? USUAL_REGROW;
      return { id, kind: 'plant', ...named, regrow, share: shareOf(item(sketches, place), sketches) };
    }
    const traits: AnimalTraits = { ...usualAt(item(levels, place), size), ...DEFAULT_TRAITS };
    for (const key of Object.keys(traits) as (keyof AnimalTraits)[])
      traits[key] = fields.number(key, ANIMAL_TRAITS[key]) ?? traits[key];
    const gains = sketches.flatMap((food, at) =>
      Object.hasOwn(eats, food.id)
        ? [
            [
              food.id,
              fields.number(`eats ${quoted(food.id)}`, GAIN, eats[food.id]) ??
                usualGain(item(levels, at), item(levels, place)),
            ] as const,
          ]
        : [],
    );
    const genes = readGenes(given.genes ?? [], { id, picture: named.picture, foods: gains.map(([food]) => food) });
    const island = readIsland(given.island, fields);
    return {
      id,
      kind,
      ...named,
      eats: Object.fromEntries(gains),
      ...traits,
      ...(island && { island }),
      ...(genes.length > 0 && { genes }),
    };
  });
}

/** Returns a plant's share of its habitat. Plants with no given share split what the others leave. */
function shareOf(plant: Sketch, sketches: readonly Sketch[]): number {
  const given = ({ fields }: Sketch): number | undefined => fields.number('share', PLANT_TRAITS.share);
  const rivals = sketches
    .filter(({ kind, habitat }) => kind === 'plant' && shareHabitat(habitat, plant.habitat))
    .map(given);
  const taken = rivals.reduce((sum: number, share) => sum + (share ?? 0), 0);
  const even = taken === 0 ? 100 : Math.max(0, 100 - taken) / rivals.filter((share) => share === undefined).length;
  return given(plant) ?? Math.round(even * 100) / 100;
}

/** Fills in missing pictures and colours with those that the name suggests, or else with unused ones. */
function looksOf(sketches: readonly Sketch[]): { picture: string; colour: string }[] {
  const ids = PICTURES.map(({ id }) => id);
  const pictures = sketches.map(({ id, kind, fields }) => {
    const given = fields.text('picture', LONGEST_NAME);
    if (given !== undefined && !ids.includes(given))
      throw fields.refuse(message('web.unknownPicture', unknownName(given, ids)));
    return given ?? pictureNamed(`${id} ${fields.text('name', LONGEST_NAME)}`, kind)?.id;
  });
  const colours = sketches.map(({ fields }) => {
    const given = fields
      .text('colour', LONGEST_NAME)
      ?.toLowerCase()
      .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
    if (given !== undefined && !/^#[\da-f]{6}$/.test(given))
      throw fields.refuse(message('web.colour', { given: quoted(given) }));
    return given;
  });
  return sketches.map(({ kind }, place) => {
    const own = (candidate: (typeof PICTURES)[number]): boolean =>
      pictures[place] ? candidate.id === pictures[place] : candidate.kind === kind && !pictures.includes(candidate.id);
    const picture = PICTURES.find(own) ?? item(PICTURES, 0);
    const spare = kind === 'plant' ? COLOURS : [...COLOURS].reverse();
    const colour = colours[place] ?? [picture.colour, ...spare].find((hue) => !colours.includes(hue)) ?? picture.colour;
    [pictures[place], colours[place]] = [picture.id, colour];
    return { picture: picture.id, colour };
  });
}
