import type { RoomCommand } from '../../shared/protocol/commands.ts';
import { describeSpeed } from '../../shared/protocol/speed.ts';
import type { Controls } from '../../shared/protocol/view.ts';
import { Refusal } from '../../shared/refusal.ts';
import { checkSquare } from '../../shared/runs/replay.ts';
import { counted, figure } from '../../shared/wording.ts';
import { type Decision, STOPPED } from './decision.ts';
import { paint, setParams } from './editing.ts';
import { compareRun, deleteRun, linkRun, nameRun, reopenRun } from './kept-runs.ts';
import { choosePreset, newBoard, reset, switchModel } from './starting.ts';
import type { RoomState } from './state.ts';

const ON_SETTLE: Record<Controls['onSettle'], string> = {
  pause: 'set the room to pause when a run settles',
  continue: 'set the room to keep going when a run settles',
  restart: 'set the room to start over when a run settles',
};

/** Works out what a command is to do, or refuses it. It changes nothing itself. */
export function decide(state: RoomState, command: RoomCommand): Decision | Promise<Decision> {
  const { timeline, controls } = state;
  switch (command.type) {
    case 'play':
      checkNotAtLimit(state);
      return controls.playing && !controls.goal
        ? {}
        : { controls: { playing: true, goal: null }, said: 'pressed Play' };
    case 'pause':
      return controls.playing ? { controls: STOPPED, said: `paused at tick ${figure(timeline.tick)}` } : {};
    case 'step':
      checkNotAtLimit(state);
      return {
        move: { type: 'step' },
        controls: STOPPED,
        said: `stepped to tick ${figure(timeline.tick + 1)}`,
        topic: 'move',
      };
    case 'stepBack':
      return timeline.tick === 0 ? { controls: STOPPED } : seek(state, timeline.tick - 1);
    case 'seek':
      return seek(state, command.tick);
    case 'runFor': {
      checkNotAtLimit(state);
      const goal = { tick: timeline.tick + command.ticks, fast: command.fast ?? false };
      return {
        controls: { playing: true, goal },
        said: `${goal.fast ? 'skipped ahead' : 'ran'} ${counted(command.ticks, 'tick')}`,
      };
    }
    case 'speed': {
      const speed = command.ticksPerSecond;
      return { controls: { speed }, said: `set the speed to ${describeSpeed(speed)}`, topic: 'speed' };
    }
    case 'onSettle':
      return { controls: { onSettle: command.choice }, said: ON_SETTLE[command.choice], topic: 'onSettle' };
    case 'lock':
      return { controls: { locked: command.locked }, said: `${command.locked ? 'locked' : 'unlocked'} the controls` };
    case 'point':
      checkSquare(timeline.replay.world.size, command.square);
      return {
        point: { square: command.square, tick: timeline.tick, ask: command.ask ?? false },
        said: 'pointed at a square',
        topic: 'point',
      };
    case 'params':
      return setParams(state, command.values);
    case 'paint':
      return paint(state, command.squares, command.species);
    case 'reset':
      return reset(state);
    case 'newBoard':
      return newBoard(state, command.seed);
    case 'preset':
      return choosePreset(state, command.preset);
    case 'model':
      return switchModel(state, command.model);
    case 'reopenRun':
      return reopenRun(state, command.run);
    case 'nameRun':
      return nameRun(state, command.run, command.name);
    case 'linkRun':
      return linkRun(state, command.run);
    case 'deleteRun':
      return deleteRun(state, command.run);
    case 'compareRun':
      return compareRun(state, command.run);
  }
}

async function seek({ timeline }: RoomState, tick: number): Promise<Decision> {
  const move = { type: 'seek', replay: await timeline.at(tick) } as const;
  return { move, controls: STOPPED, said: `went to tick ${figure(tick)}`, topic: 'move' };
}

function checkNotAtLimit({ notice }: RoomState): void {
  if (notice?.kind === 'limit') throw new Refusal('limit', `${notice.message}.`);
}
