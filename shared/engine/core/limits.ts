import { Refusal } from '../../refusal.ts';
import { unknownName } from '../../text/phrases.ts';

/** The limits that are counted by IP address leave room for a whole school behind one address. */
export const DEFAULT_LIMITS = {
  messageBytes: 64_000,
  uploadBytes: 1_000_000,
  importBytes: 300_000_000,
  commandsPerSecond: 40,
  viewersPerRoom: 1200,
  rooms: 20_000,
  teachers: 100_000,
  bytesPerTeacher: 20_000_000,
  newRoomsPerHour: 1500,
  joinsPerMinute: 12_000,
  requestsPerMinute: 12_000,
  namedRunsPerRoom: 500,
  teamsPerRoom: 100,
  runsPerClass: 20_000,
  bytesPerClass: 250_000_000,
  reserveBytesPerClass: 50_000_000,
  workPerTick: 5_000_000,
  ticksPerRun: 1_000_000,
  changeBytesPerRun: 500_000,
  wrongCodesPerMinute: 1000,
  wrongKeysPerMinute: 60,
};

export type Limits = Readonly<typeof DEFAULT_LIMITS>;

export function limitsWith(values: Readonly<Record<string, number | string>>): Limits {
  const known = Object.keys(DEFAULT_LIMITS);
  for (const [key, value] of Object.entries(values)) {
    if (!known.includes(key)) throw new Refusal('bad-parameter', 'unknown.limit', unknownName(key, known));
    if (typeof value !== 'number' || !Number.isSafeInteger(value) || value < 1) {
      throw new Refusal('bad-parameter', 'parameter.limit', { key });
    }
  }
  return { ...DEFAULT_LIMITS, ...values };
}
