// A teacher's secret key, and what the server keeps for them.

export const TEACHER_HEADER = 'x-wildlife-teacher';

/** A key is 48 hexadecimal digits. The first 16 are the teacher's id, and the other 32 are the secret. */
export const TEACHER_KEY = /^[0-9a-f]{48}$/;
export const TEACHER_ID_LENGTH = 16;

export const teacherLink = (address: string, key: string): string => `${address}/teacher#key=${key}`;

export const SHELVES = ['lessons', 'worlds'] as const;
export type Shelf = (typeof SHELVES)[number];

export interface TeacherHome {
  /** The codes of the teacher's classes, newest first. */
  classes: string[];
  /** Whether the teacher has saved or printed their present link. */
  linkSaved: boolean;
  /** The address at which other devices can reach this server. */
  address: string;
}

export interface ImportReport {
  /** `was` is the code that a class had in the file, if another class here already has that code. */
  classes: { code: string; name: string | null; was?: string }[];
  lessons: number;
  worlds: number;
}
