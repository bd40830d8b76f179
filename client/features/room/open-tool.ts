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
  | 'teams'
  | 'activity'
  | 'hosting';

/** The tool that is open on this screen. Any feature may open one; the screen decides where it goes. */
export const openTool = roomSignal<Tool | undefined>(() => undefined);

export function showTool(tool: Tool | undefined): void {
  openTool.value = tool;
}

/** On a small screen an open tool takes the chart's place, and so must give it back. */
export function revealChart(): void {
  if (!document.querySelector('.plot')?.clientHeight) showTool(undefined);
}
