import { roomSignal } from './room-signal.ts';
export type Tool =
  | 'lesson'
  | 'ask'
  | 'work'
  | 'write'
  | 'why'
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

export function showTool(tool: Tool | undefined): void {
  openTool.value = tool;
}

/** Closes the open tool if it hides the chart, as it does on a small screen. */
export function revealChart(): void {
  if (!document.querySelector('.plot')?.clientHeight) showTool(undefined);
}
