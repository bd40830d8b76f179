import assert from 'node:assert/strict';
import { assignmentsOf } from '../../shared/engine/features/lessons/assignments.ts';
import { assignmentKeys, COUNTERS } from '../../shared/engine/features/lessons/records.ts';
import { listRuns, populationsCsv, runFile } from '../../shared/engine/features/runs/reports.ts';
import { undoKey } from '../../shared/engine/features/undo/records.ts';
import { encode } from '../../shared/engine/storage/encoding.ts';
import { keys, STATE, under } from '../../shared/engine/storage/records.ts';
import { Timeline } from '../../shared/engine/timeline/timeline.ts';
import { valuesOf } from '../../shared/models/series.ts';
import { fromRunFile } from '../../shared/runs/file.ts';
import { Replay } from '../../shared/runs/replay.ts';
import { populationsColumns, populationsRow } from '../../shared/runs/tables.ts';

const boardOf = (world) => Buffer.from(world.keyframe()).toString('base64');

const pictureOf = (run, { tick, params, world }, chart, marks) =>
  JSON.stringify([
    run,
    tick,
    params,
    boardOf(world),
    chart.head,
    chart.latest,
    chart.span,
    chart.low,
    chart.high,
    chart.turns,
    marks,
  ]);

/** What the engine's own room holds as it sends a frame. */
export function truthOf({ timeline, epochs, seq, unmarked }) {
  const marks = timeline.run.changes
    .filter(({ type }) => type !== 'steer' && type !== 'adopt')
    .slice(unmarked)
    .slice(-60)
    .map(({ tick }) => tick);
  return { epoch: epochs.current, seq, picture: pictureOf(timeline.id, timeline.replay, timeline.chart, marks) };
}

/** A screen that has taken a frame holds just what the engine did. */
export function checkFrame({ frame }, { epoch, seq, picture }) {
  if (frame?.epoch !== epoch || frame.seq !== seq) return;
  const marks = frame.marks.map(({ tick }) => tick);
  assert.equal(pictureOf(frame.run.id, frame, frame.chart, marks), picture, 'A screen disagrees with the engine');
}

export function checkSecrecy({ secrets }, { person }, connection, event, [sections], text) {
  assert(!secrets.some((secret) => text.includes(secret)), 'A token or a host key was sent');
  assert(person.receipts !== 'never' || !/catchUp|piece|behind/.test(event), `An unpaced screen was sent a ${event}`);
  if (event !== 'view') return;
  assert(person.hostKey || (!sections.space && !sections.you?.host), 'A student was sent what is the host’s');
  assert(!sections.you || sections.you.id === connection.participant.id, 'A screen was sent another’s own section');
}

/** When a command is acknowledged, the engine believes just what is stored. */
export async function checkMemory({ store }, { state }) {
  const inMemory = [STATE, ...(state.get(keys.openFolders) ?? [])];
  for (const entry of (await Promise.all(inMemory.map((prefix) => store.read(state.code, under(prefix))))).flat()) {
    const held = encode(entry.key, state.get(entry.key) ?? null).value;
    assert(held && Buffer.compare(held, entry.value) === 0, `What is in memory differs from the store at ${entry.key}`);
  }
}

/** All that screens in one room have in common. */
export function sharedPartOf({ frame, view }) {
  const { controls, feed, overlay, status, classroom, people, lesson, questions, answered, predicting } = view;
  const { epoch, seq, run, marks, chart } = frame;
  const everyone = people
    .map((person) => ({ ...person, rooms: person.rooms.toSorted() }))
    .sort((a, b) => a.id.localeCompare(b.id));
  const picture = pictureOf(run, frame, chart, marks);
  return {
    epoch,
    seq,
    picture,
    controls,
    feed,
    overlay,
    status,
    classroom,
    everyone,
    lesson,
    questions,
    answered,
    predicting,
  };
}

/** Reads a class through an engine, checking every run on the way, and returns what the ledger asks about. */
export async function readAndCheck(simulation, classroom) {
  const { state } = classroom;
  const teams = state.roomCodes.filter((code) => code !== state.code);
  const settings = new Map([['teamsLocked', state.record.teamsLocked]]);
  const files = new Map();
  for await (const entry of state.entries(under(keys.participant('')))) {
    const { id, name } = state.decode(entry);
    const student = state.get(keys.student(id));
    settings.set(`person ${id}`, student ? student.participant.name : name);
    const answers = {};
    for (const assignment of assignmentsOf(state))
      Object.assign(answers, await state.read(assignmentKeys(assignment.id).answers(id)));
    for (let question = 1; question <= (state.get(COUNTERS)?.lastQuestion ?? 0); question++)
      settings.set(`answer ${question} ${id}`, String(answers[question]?.value));
  }
  for (const code of [state.code, ...teams]) {
    const { speed, locked } = state.room(code).controls;
    settings.set(`speed ${code}`, speed).set(`locked ${code}`, locked);
    for (const { id, name } of listRuns(classroom, code)) {
      const file = await runFile(classroom, code, id, {});
      files.set(`${code} ${id}`, file);
      settings.set(`name ${code} ${id}`, name);
      await checkRun(simulation, await Timeline.open(state, { room: code, id }, 'head'), state, file);
    }
  }
  return { settings, files, teams };
}

/** Whatever checkpoints and counts the engine uses, it gives what one world stepped from tick 0 does. */
async function checkRun({ models, random }, timeline, state, file) {
  const { model, run, ticks } = fromRunFile(models, file, 200);
  const probes = [0, 1, 2].map(() => random.below(ticks + 1));
  let csv = `${populationsColumns(model)}\n`;
  for (const replay = new Replay(model, run); ; replay.step()) {
    csv += `${populationsRow(model, replay.tick, valuesOf(model, replay.world))}\n`;
    if (probes.includes(replay.tick)) {
      assert.equal(
        boardOf((await timeline.at(replay.tick)).replay.world),
        boardOf(replay.world),
        'A seek does not replay',
      );
    }
    if (replay.tick < ticks) continue;
    assert.equal(boardOf(timeline.replay.world), boardOf(replay.world), 'A run does not replay');
    break;
  }
  let exported = '';
  for await (const piece of populationsCsv({ state, timeline })) exported += piece;
  assert.equal(exported, csv, 'A run’s counts do not replay');
}

/** Once a class has been swept, all that it stores is part of a run that is listed or that an undo would bring back. */
export async function checkNoLitter({ store }, { state }) {
  const needed = new Set();
  const undoable = ({ room, id }) => state.get(undoKey(room))?.entries.some(({ from }) => from.run === id);
  for (const listed of state.runs().filter((run) => !run.deleted || undoable(run))) {
    for (let run = listed; run; run = run.parent && state.get(keys.run(run.parent)))
      needed.add(`${run.room}/${run.id}`);
  }
  for (const { key } of await store.read(state.code, under(''))) {
    const [, run] = key.match(/^(?:state\/run|start|change|checkpoint|counts)\/([^/]+\/\d+)/) ?? [];
    assert(!run || needed.has(run), `${key} was left behind`);
  }
}
