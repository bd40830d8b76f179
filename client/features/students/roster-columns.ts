// Recognises a roster's header, as spreadsheets and learning systems write it in English and Spanish.

/** The places of the columns that matter. A name is either in `full`, or in `given` and `family`. */
export interface Columns {
  count: number;
  full: number | undefined;
  given: number[];
  family: number[];
  id: number | undefined;
}

const FULL =
  /^((students?|pupils?|learners?|full|display) ?(names?)?|names?|last ?(name)? first ?(name)?|name last first|alumn[oa]s?( a)?|estudiantes?|nombre (completo|del? (alumn[oa]|estudiante)( a)?|y apellidos?)|apellidos? (y )?nombres?|nombres?( s)?)$/;
const GIVEN = /^((student |legal )?(first|given|fore) ?(names?)?|nombres?( s)?|name)$/;
const FAMILY =
  /^((student |legal )?(last|family|sur) ?(names?)?|(primer |segundo )?apellidos?( s| paterno| materno| [12])?)$/;

/** The headings of an id, with the school's own before a learning system's. */
const IDS = [
  /^(sis (user )?id|org ?defined ?id)$/,
  /^((student|pupil|school|local) ?(id|number|no)|id number|numero de (id|estudiante|matricula)|matricula|nia|upn)$/,
  /^((unique )?user ?id|id|identificador|codigo)$/,
];

/** Returns the columns that a row names, or undefined if it is not a header. */
export function columnsOf(row: string[]): Columns | undefined {
  const headings = row.map((cell) =>
    cell
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, ' ')
      .trim(),
  );
  const placesOf = (pattern: RegExp): number[] =>
    headings.flatMap((heading, place) => (pattern.test(heading) ? place : []));
  const family = placesOf(FAMILY);
  // "Name" is the given name only beside a family name, and only if nothing else is.
  const givenNames = placesOf(GIVEN);
  const given =
    family.length > 0 ? [givenNames.find((place) => headings[place] !== 'name') ?? givenNames[0] ?? []].flat() : [];
  const [full] = given.length > 0 ? [] : [...placesOf(FULL), ...givenNames, ...family];
  if (full === undefined && given.length === 0) return undefined;
  return { count: row.length, full, given, family, id: IDS.flatMap(placesOf)[0] };
}
