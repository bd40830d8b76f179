import type { Packet } from '../../protocol/events.ts';

const texts = new WeakMap<Packet, string>();

/** A packet as JSON. It is made once, so it is the same for every screen, even if the room has since moved on. */
export function textOf(packet: Packet): string {
  let text = texts.get(packet);
  if (text === undefined) {
    text = JSON.stringify(packet);
    texts.set(packet, text);
  }
  return text;
}
