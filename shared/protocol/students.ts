// What hosts are told of a class's students, and the form of a student's personal code.

/** The alphabet has no vowels, so codes spell no words, and none of 0, 1 and L. */
const ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';
/** With 27 letters this gives 282 billion codes, so guessing one of a class's would take a flood of weeks. */
const STUDENT_CODE_LENGTH = 8;

export const LONGEST_STUDENT_NAME = 60;
export const LONGEST_SCHOOL_ID = 40;
/** The most names that one `roster` command may add. */
export const MOST_ROSTER_NAMES = 300;

export function newStudentCode(randomBelow: (limit: number) => number): string {
  return Array.from({ length: STUDENT_CODE_LENGTH }, () => ALPHABET.charAt(randomBelow(ALPHABET.length))).join('');
}

/** Normalises a typed code, ignoring case, spaces and dashes. */
export const canonicalStudentCode = (typed: string): string => typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();

/** Returns a code in two halves, as it is shown and printed. */
export const spacedStudentCode = (code: string): string => code.replace(/^.{4}/, '$&-');

export const studentLink = (address: string, classCode: string, code: string): string =>
  `${address}/r/${classCode}#student=${code}`;

export interface RosterEntry {
  name: string;
  /** The student's id in the school's own records. */
  id?: string;
}

export interface StudentListing {
  id: string;
  name: string;
  schoolId?: string;
  code: string;
  onRoster: boolean;
  /** False for a roster entry that nobody has signed in to yet. */
  claimed: boolean;
  removed: boolean;
  /** The times at which they came to the class, oldest first and at least an hour apart. */
  visits: number[];
}

/** Someone who has typed a name that only a host can allow. */
export interface SignInRequest {
  id: string;
  /** Who the device is meanwhile. The request lapses when they leave. */
  participant: string;
  name: string;
  /** True if the candidates have this very name, and false if theirs are only like it. */
  isTaken: boolean;
  /** The students whom they may be. */
  candidates: { id: string; name: string; schoolId?: string }[];
}

/** Who a device is in a class. The page asks this before it joins. */
export interface Whoami {
  host: boolean;
  /** The name of the student that the device is signed in as, or null for a visitor. */
  student: string | null;
}
