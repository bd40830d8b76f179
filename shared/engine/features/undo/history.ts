// Tracks what can be undone in a room, and by whom.

import { lastWhere } from '../../../item.ts';
import type { UndoOffer } from '../../../protocol/view.ts';
import type { Context } from '../../core/classroom.ts';
import { newTimelineOf, type StoredOutcome } from '../../core/outcome.ts';
import type { Room } from '../../core/room.ts';
import { isHost } from '../../core/viewer.ts';
import type { ClassState } from '../../storage/class-state.ts';
import { keys, type RunId } from '../../storage/records.ts';
import { SAME_GESTURE_MS, type Transaction } from '../../storage/transaction.ts';
import { type UndoRecord, undoKey } from './records.ts';

const MOST_KEPT = 40;

/**
 * Returns the latest action that this sender may undo: anyone's for a host, and otherwise their own. Paint or a
 * disturbance can be taken out from under later changes. Anything else can be undone only while it is the latest, or it
 * would take others' work with it.
 */
export function undoable({ classroom: { state }, code, sender }: Context): UndoRecord | undefined {
  const entries = state.get(undoKey(code))?.entries ?? [];
  const entry = isHost(state, sender) ? entries.at(-1) : lastWhere(entries, ({ by }) => by === sender.participant?.id);
  return entry === entries.at(-1) || entry?.paint?.run === state.room(code).run ? entry : undefined;
}

export function offerFor(context: Context): UndoOffer | null {
  const entry = undoable(context);
  if (!entry) return null;
  const { id, kind, from, feedEntry } = entry;
  const offer = { id, kind, entry: feedEntry };
  return entry.paint ? offer : { ...offer, to: kind === 'move' ? from.tick : from.run };
}

/** Adds an undo entry to an outcome that replaces the board, moves it in time, paints on it or disturbs it. */
export function noteForUndo(room: Room, outcome: StoredOutcome): StoredOutcome {
  const kind = kindOf(room, outcome);
  if (!kind) return outcome;
  const { timeline, controls, state } = room;
  const next = newTimelineOf(outcome) ?? timeline;
  const from = { run: timeline.id, tick: timeline.tick, playing: controls.playing, pending: controls.pending };
  const paint =
    kind === 'paint' || kind === 'disturbance' ? { run: next.id, position: next.run.changes.length - 1 } : undefined;
  return {
    ...outcome,
    write(tx) {
      outcome.write?.(tx);
      const { last, entries } = tx.get(undoKey(room.code)) ?? { last: 0, entries: [] };
      const latest = entries.at(-1);
      const runName = (paint && tx.get(keys.run(timeline.record))?.name) ?? undefined;
      const by = tx.by?.id ?? null;
      // Several quick moves are undone as one, back to where the first began.
      const carriesOn =
        kind === 'move' && latest?.kind === kind && latest.by === by && tx.at - latest.at < SAME_GESTURE_MS;
      const feedEntry = outcome.feed && tx.nextEntryId(room.code, outcome.topic);
      const entry = {
        id: last + 1,
        kind,
        by,
        at: tx.at,
        feedEntry,
        from: carriesOn ? latest.from : from,
        paint,
        runName,
      };
      const kept = [...entries.slice(0, carriesOn ? -1 : undefined), entry];
      tx.put(undoKey(room.code), { last: entry.id, entries: kept.slice(-MOST_KEPT) });
      // The entry that drops off may have been all that kept a discarded run.
      if (kept.length > MOST_KEPT && kept[0]?.kind === 'board') state.hasRunsToCollect = true;
    },
  };
}

export function forgetUndo(tx: Transaction, code: string): void {
  tx.update(undoKey(code), { entries: [] });
}

function kindOf({ timeline }: Room, outcome: StoredOutcome): UndoRecord['kind'] | undefined {
  if (outcome.final) return undefined;
  if (outcome.kind === 'edit' && outcome.edit.type === 'paint') return 'paint';
  if (outcome.kind === 'edit' && outcome.edit.type === 'disturb') return 'disturbance';
  const next = newTimelineOf(outcome) ?? timeline;
  if (next.id !== timeline.id) return 'board';
  return next.tick !== timeline.tick || outcome.kind === 'step' || outcome.controls?.goal?.fast ? 'move' : undefined;
}

/** Lists the runs that an undo could go back to. */
export function runsKeptForUndo(state: ClassState): RunId[] {
  return state.roomCodes.flatMap(
    (room) => state.get(undoKey(room))?.entries.map(({ from }) => ({ room, id: from.run })) ?? [],
  );
}
