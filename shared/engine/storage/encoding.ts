// A stored value is a checksum, a byte that says what follows, and then JSON or plain bytes.
import crc32 from 'crc-32';
import type { Entry, Write } from './store.ts';

const JSON_TEXT = 0;
/**
 * Any other value of that byte is the layout of the plain bytes, which are checkpoints and counts. In layout 1 a keyframe
 * had no births or deaths by paint, and an ecosystem's had no full accounts of its plants.
 */
export const BYTES_LAYOUT = 2;
const HEADER = 5;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8');

/** It covers the key too, so that a value under the wrong key is noticed. */
function checksum(key: string, value: Uint8Array): number {
  return crc32.buf(value.subarray(4), crc32.bstr(key));
}

const viewOf = ({ buffer, byteOffset }: Uint8Array): DataView => new DataView(buffer, byteOffset);

/** A record of null stands for a deletion. */
export function encode(key: string, record: unknown): Write {
  if (record === null) return { key, value: null };
  const body = record instanceof Uint8Array ? record : encoder.encode(JSON.stringify(record));
  const value = new Uint8Array(HEADER + body.length);
  value[4] = record instanceof Uint8Array ? BYTES_LAYOUT : JSON_TEXT;
  value.set(body, HEADER);
  viewOf(value).setInt32(0, checksum(key, value));
  return { key, value };
}

/** Undefined if the value is damaged. */
export function decode({ key, value }: Entry): unknown {
  if (value.length < HEADER || /* guard: checksum */ viewOf(value).getInt32(0) !== checksum(key, value))
    return undefined;
  const body = value.subarray(HEADER);
  return value[4] === JSON_TEXT ? JSON.parse(decoder.decode(body)) : body;
}

export const layoutOf = ({ value }: Entry): number | undefined => value[4];
