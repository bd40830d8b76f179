import { handedOver } from '../../connection/handover.ts';
import { roomSignal } from './room-signal.ts';

export type Tool =
  | 'progress'
  | 'ask'
  | 'work'
  | 'marks'
  | 'write'
  | 'why'
  | 'genes'
  | 'play'
  | 'rules'
  | 'energy'
  | 'settings'
  | 'web'
  | 'disturb'
  | 'paint'
  | 'load'
  | 'graph'
  | 'experiment'
  | 'runs'
  | 'luck'
  | 'files'
  | 'people'
  | 'students'
  | 'teams'
  | 'activity'
  | 'hosting';

/** The tool that is open on this screen. Any feature may open one; the screen decides where it goes. */
export const openTool = roomSignal<Tool | undefined>(() => undefined);

/** The tool that was open before the language was changed, or null if none was. */
export const toolBeforeReload = handedOver('tool', () => openTool.peek() ?? null);
openTool.value = toolBeforeReload ?? undefined;

/** The part of the task that is open on a phone, which has no room for all of it beside the board. */
export const taskPart = roomSignal<'instruction' | 'answers' | undefined>(() => undefined);

/** Whether a phone shows the chart in the board's place. It has to choose only during a task. */
export const chartReplacesBoard = roomSignal(() => false);

/** The assignment that Answers and Marks show, if it is not the room's own. */
export const chosenAssignment = roomSignal<number | undefined>(() => undefined);

/** Homework reports that were dropped on the page, and wait for Marks to take them. */
export const droppedReports = roomSignal<File[]>(() => []);

export function showTool(tool: Tool | undefined): void {
  if (tool && tool !== openTool.peek()) taskPart.value = undefined;
  openTool.value = tool;
}

export function showAnswers(): void {
  taskPart.value = 'answers';
}

/** Puts away whatever hides the chart on a small screen. */
export function revealChart(): void {
  if (document.querySelector('.plot')?.clientHeight) return;
  showTool(undefined);
  taskPart.value = undefined;
  chartReplacesBoard.value = true;
}

/** A table that was dropped or pasted on the page, and waits for the graph to take it. */
export const droppedTable = roomSignal<{ name: string; source: Blob } | undefined>(() => undefined);
