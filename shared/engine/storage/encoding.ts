// A stored value is a checksum, a type byte that says what follows, and then JSON or plain bytes.
import crc32 from 'crc-32';
import type { Entry, Write } from './store.ts';
import { currentVersion, upgrade } from './upgrades.ts';

/**
 * The type byte is 0 for JSON of version 0, and this number plus the version for any later JSON. The values in between
 * are the layouts of binary records, which are checkpoints and counts.
 */
const VERSIONED_JSON = 128;
/** In layout 1 a keyframe had no births or deaths by paint, and an ecosystem's had no full accounts of its plants. */
export const BYTES_LAYOUT = 2;
const HEADER = 5;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8');

/** Returns a CRC-32 that covers the key too, so that a value under the wrong key is noticed. */
function checksum(key: string, value: Uint8Array): number {
  return crc32.buf(value.subarray(4), crc32.bstr(key));
}

const viewOf = ({ buffer, byteOffset }: Uint8Array): DataView => new DataView(buffer, byteOffset);

/** A record of null stands for a deletion. */
export function encode(key: string, record: unknown): Write {
  if (record === null) return { key, value: null };
  const body = record instanceof Uint8Array ? record : encoder.encode(JSON.stringify(record));
  const value = new Uint8Array(HEADER + body.length);
  const version = currentVersion(key);
  value[4] = record instanceof Uint8Array ? BYTES_LAYOUT : version && VERSIONED_JSON + version;
  value.set(body, HEADER);
  viewOf(value).setInt32(0, checksum(key, value));
  return { key, value };
}

/** Returns the record in its present form, or undefined if the value is damaged. */
export function decode({ key, value }: Entry): unknown {
  if (value.length < HEADER || /* guard: checksum */ viewOf(value).getInt32(0) !== checksum(key, value))
    return undefined;
  const body = value.subarray(HEADER);
  const tag = value[4] ?? 0;
  if (tag > 0 && tag < VERSIONED_JSON) return body;
  return upgrade(key, tag % VERSIONED_JSON, JSON.parse(decoder.decode(body)));
}

export const layoutOf = ({ value }: Entry): number | undefined => value[4];
