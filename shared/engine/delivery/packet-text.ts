import type { Packet } from '../../protocol/events.ts';

const texts = new WeakMap<Packet, string>();

/** Returns a packet's JSON. It is cached, so every screen gets the same text even if the room has since moved on. */
export function textOf(packet: Packet): string {
  let text = texts.get(packet);
  if (text === undefined) {
    text = JSON.stringify(packet);
    texts.set(packet, text);
  }
  return text;
}
