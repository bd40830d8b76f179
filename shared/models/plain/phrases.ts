import { counted } from '../../text/wording.ts';

export const badgers = (count: number): string => counted(count, 'badger');
export const foxes = (count: number): string => counted(count, 'fox', 'foxes');
export const rabbits = (count: number): string => counted(count, 'rabbit');
export const grasses = (count: number): string => counted(count, 'grass square');

export function outnumber(subject: string, count: number, holds: boolean): string {
  if (holds) return `${subject} ${count === 1 ? 'outnumbers' : 'outnumber'}`;
  return `${subject} ${count === 1 ? 'does' : 'do'} not outnumber`;
}

export function atLeast(subject: string, count: number, needed: number, holds: boolean): string {
  return `there ${count === 1 ? 'is' : 'are'} ${subject} nearby, ${holds ? 'and' : 'but'} it takes ${needed}`;
}
