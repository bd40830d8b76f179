import { useEffect } from 'preact/hooks';
import { showTool } from '../room/open-tool.ts';
import type { RoomClient } from '../room/room-client.ts';
import { selectionIn } from '../room/selection.ts';

/** Explains the square that is pointed at. The chart and the room code come back when the class moves on. */
export function useExplanations(room: RoomClient): void {
  const { pointer, view, run } = room;
  const explain = (square: number | undefined): void => {
    selectionIn(room).pick(square);
    showTool(square === undefined ? undefined : 'why');
  };
  useEffect(
    () => explain(undefined),
    [
      view.value.controls.playing,
      view.value.questions.length,
      view.value.lesson?.step,
      view.value.classroom.teams.length,
      run.value.id,
    ],
  );
  useEffect(() => explain(pointer.value?.square), [pointer.value]);
}
