// Compares names by how they look to a reader, whatever characters they are made of.

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{M}\p{Z}\u2800]/gu;

/** Homoglyphs: Cyrillic and Greek letters, digits and signs, each followed by the Latin letter it passes for. */
const LOOKALIKES = new Map(
  ('аa вb еe ѕs іl јj кk мm нh оo рp сc тt уy хx һh ԁd αa βb εe ζz ηh ιl κk μm νn οo ρp τt υy χx' + ' 0o 1l il ıl |l')
    .split(' ')
    .map(([from, to]) => [from, to]),
);

/** Returns false for text with line breaks, control characters or bidirectional overrides. */
export const isOneLine = (text: string): boolean => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u.test(text);

export const showsSomething = (name: string): boolean => /[\p{L}\p{N}\p{S}\p{P}]/u.test(name.replace(INVISIBLE, ''));

/** Splits a name into words, normalised so that two which look alike are equal. */
function wordsOf(name: string): string[] {
  const plain = name.normalize('NFKD').replace(/\s/g, '-').replace(INVISIBLE, '').toLowerCase();
  const latin = [...plain].map((letter) => LOOKALIKES.get(letter) ?? letter).join('');
  return latin.replaceAll('rn', 'm').match(/[\p{L}\p{N}]+/gu) ?? [latin];
}

export const looksLike = (name: string, other: string): boolean => wordsOf(name).join('') === wordsOf(other).join('');

/** The words for a host or a teacher, in every language that a class may read. */
const HOST_WORDS = wordsOf('host teacher anfitrión anfitriona profe profesor profesora maestro maestra docente');

export const claimsToBeHost = (name: string): boolean => wordsOf(name).some((word) => HOST_WORDS.includes(word));

/** These letters have no accent that Unicode can take off, but people type them as plain ones. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i' };

/** Returns the parts of a person's name in sorted order, without case, accents or punctuation. */
export function partsOfName(name: string): string[] {
  const plain = name
    .replace(/['’‘`´ʼʻ]/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [plain]).sort();
}

/** Returns a key that is the same for one name, whatever its case, accents or order. */
export const nameKey = (name: string): string => partsOfName(name).join(' ');

export const NAME_SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** Turns "López, Ana" into "Ana López", and tidies the spaces. A suffix such as "Jr." stays at the end. */
export function givenNameFirst(name: string): string {
  const parts = name.split(',').flatMap((part) => part.trim() || []);
  const [family, ...given] = parts.filter((part) => !NAME_SUFFIX.test(part));
  const suffixes = parts.filter((part) => NAME_SUFFIX.test(part));
  return [...given, family, ...suffixes].join(' ').replace(/\s+/g, ' ').trim().normalize();
}
