import { FEED_LENGTH } from '../../shared/protocol/constants.ts';
import type { Deed, Participant } from '../store/records.ts';

const SAME_GESTURE_MS = 5000;

/** Who did what, newest last. */
export class Feed {
  private topic: string | undefined;

  constructor(public deeds: Deed[]) {}

  /** The entry that saying this would make: a new one, or the latest again where it carries on the same gesture. */
  draft(by: Participant | null, text: string, topic: string | undefined, at: number): Deed {
    const latest = this.deeds.at(-1);
    const id = latest?.id ?? 0;
    const carriesOn =
      topic !== undefined &&
      topic === this.topic &&
      latest?.by?.id === by?.id &&
      at - (latest?.at ?? 0) < SAME_GESTURE_MS;
    return { id: carriesOn ? id : id + 1, by, text, at };
  }

  add(deed: Deed, topic: string | undefined): void {
    this.deeds = [...this.deeds.filter(({ id }) => id !== deed.id), deed].slice(-FEED_LENGTH);
    this.topic = topic;
  }

  rename(participant: Participant): void {
    this.deeds = this.deeds.map((deed) => (deed.by?.id === participant.id ? { ...deed, by: participant } : deed));
  }
}
