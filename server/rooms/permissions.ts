import type { Command } from '../../shared/protocol/commands.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Actor } from './services.ts';

/**
 * What each command needs.
 * - `host`: only the host may send it.
 * - `current`: open to all unless locked, and refused if the sender was looking at another epoch.
 * - `unlocked`: open to all unless locked. It means the same whatever the board shows.
 */
export const NEEDS: Record<Command['type'], 'host' | 'current' | 'unlocked'> = {
  play: 'current',
  step: 'current',
  stepBack: 'current',
  seek: 'current',
  runFor: 'current',
  params: 'current',
  paint: 'current',
  reset: 'current',
  newBoard: 'current',
  preset: 'current',
  model: 'current',
  point: 'current',
  reopenRun: 'current',
  fork: 'current',
  pause: 'unlocked',
  speed: 'unlocked',
  onSettle: 'unlocked',
  nameRun: 'unlocked',
  linkRun: 'unlocked',
  compareRun: 'unlocked',
  rename: 'unlocked',
  lock: 'host',
  deleteRun: 'host',
  remove: 'host',
  readmit: 'host',
  policy: 'host',
  newHostKey: 'host',
  deleteRoom: 'host',
  pauseTeams: 'host',
  recall: 'host',
  hideTeam: 'host',
  closeTeam: 'host',
  compareTeam: 'host',
};

export function checkHost({ host }: Actor): void {
  if (!host) throw new Refusal('host-only', 'Only the host can do that.');
}

export function checkUnlocked({ host }: Actor, locked: boolean): void {
  if (locked && !host) throw new Refusal('locked', 'The host has locked the controls.');
}
