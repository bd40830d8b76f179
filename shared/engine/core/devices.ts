import { Refusal } from '../../refusal.ts';
import type { ClassState } from '../storage/class-state.ts';
import { keys } from '../storage/records.ts';
import { shortHash } from './environment.ts';

/** Wrong codes are counted by device. A count for the class, or for an address, would let one student lock others out. */
const WRONG_CODES = { most: 5, withinMs: 60_000 };

/** Knows which student each of a class's devices is signed in as, and limits their guesses at students' codes. */
export class Devices {
  private students = new Map<string, string>();
  private version = 0;
  /** The devices that have lately given a wrong code, with the earliest first. */
  private readonly guesses = new Map<string, { wrong: number; until: number }>();

  constructor(private readonly state: ClassState) {}

  /** Returns the id of the student that a device is signed in as, or else its id as a visitor. */
  participantIdOf(device: string): string {
    const { state } = this;
    if (this.version !== state.versionOf(keys.student(''))) {
      this.version = state.versionOf(keys.student(''));
      const students = [...state.all(keys.student(''))];
      this.students = new Map(students.flatMap(([id, { devices }]) => devices.map((one) => [one, id] as const)));
    }
    const student = this.students.get(device);
    if (student !== undefined) return student;
    // A student keeps the id of their first device, so that device needs another id once it has been signed out.
    const isUsed = (id: string): boolean =>
      Boolean(state.get(keys.student(id)) ?? state.get(keys.retiredIds)?.includes(id));
    let id = device;
    while (/* guard: signed-out-device */ isUsed(id)) id = shortHash(state.env.secrets, id);
    return id;
  }

  /** Refuses a device that has given too many wrong codes, whether or not its next one is right. */
  checkMayGuess(device: string): void {
    const now = this.state.env.clock.now();
    for (const [guesser, { until }] of this.guesses) {
      if (until > now) break;
      this.guesses.delete(guesser);
    }
    if ((this.guesses.get(device)?.wrong ?? 0) >= WRONG_CODES.most)
      throw new Refusal('too-fast', 'refused.tooManyStudentCodes');
  }

  countWrongGuess(device: string): void {
    const { wrong, until } = this.guesses.get(device) ?? {
      wrong: 0,
      until: this.state.env.clock.now() + WRONG_CODES.withinMs,
    };
    this.guesses.set(device, { wrong: wrong + 1, until });
  }
}
