import { isCounted } from '../models/disturbances.ts';
import { modelOf } from '../models/lookup.ts';
import type { Model } from '../models/model.ts';
import { describeValues, type Params } from '../models/parameters.ts';
import { describeChange } from '../protocol/marks.ts';
import { type Argument, allOf, type Message, message } from '../text/message.ts';
import { type Change, type Notable, notableIn, type Run } from './run.ts';

const MOST_NAMED = 3;

const eachOf = ({ parameters }: Model, values: Params): Argument[] =>
  Object.entries(values).map(([key, value]) => describeValues(parameters, { [key]: value }));

/** Describes, for each of some runs with the same species, what sets it apart from any of the others. */
export function differencesOf(model: Model, runs: readonly Run[]): Message[] {
  const varies = (of: (run: Run) => unknown): boolean => new Set(runs.map((run) => JSON.stringify(of(run)))).size > 1;
  const keys = model.parameters.map(({ key }) => key).filter((key) => varies(({ params }) => params[key]));
  const changes = runs.map((run) => byContent(notableIn(run)));
  const steeringOf = (run: Run): Change[] => run.changes.filter(({ type }) => type === 'steer');
  const otherSteering = varies(steeringOf);
  const [otherSeeds, otherBoards] = [varies(({ seed }) => seed), varies(({ grid }) => grid)];
  // Another web may have the same species, and differ in its arrows, its habitats or its water.
  const shapeOf = ({ data }: Run): unknown => data && model.data?.read(data).data?.shape;
  const webs = [...new Set(runs.map(shapeOf))];
  const lists = runs.map((run, at): Argument[] => [
    ...(webs.length > 1 ? [message('differs.web', { number: webs.indexOf(shapeOf(run)) + 1 })] : []),
    ...(otherBoards ? [message(run.grid === null ? 'differs.random' : 'differs.loaded')] : []),
    ...(otherSeeds ? [message('differs.seed', { seed: String(run.seed) })] : []),
    ...(otherSteering && steeringOf(run).length > 0
      ? [message('differs.steered', { count: steeringOf(run).length })]
      : []),
    ...keys.flatMap((key) => (key in run.params ? eachOf(model, { [key]: run.params[key] ?? '' }) : [])),
    ...[...(changes[at] ?? [])]
      .filter(([content]) => !changes.every((all) => all.has(content)))
      .map(([, change]) =>
        message('differs.change', { change: inFull(modelOf([model], run), change), tick: change.tick }),
      ),
  ]);
  // Lists are cut short only as far as they still tell the runs apart.
  const distinct = (length?: number): number =>
    new Set(lists.map((list) => JSON.stringify(list.slice(0, length)))).size;
  let named = MOST_NAMED;
  while (distinct(named) < distinct()) named *= 2;
  return lists.map((parts) => {
    const more = parts.length - named;
    if (more > 1) parts.splice(named, more, message('differs.more', { count: more }));
    if (parts.length > 0) return message('caption', { changes: allOf(parts) });
    return message(lists.some(({ length }) => length > 0) ? 'differs.unchanged' : 'differs.nothing');
  });
}

/** Keys changes by their content. A repeated change gets a key of its own each time. */
function byContent(changes: readonly Notable[]): Map<string, Notable> {
  const found = new Map<string, Notable>();
  for (const change of changes) {
    let content = JSON.stringify(change);
    while (found.has(content)) content += '+';
    found.set(content, change);
  }
  return found;
}

function inFull(model: Model, change: Notable): Argument {
  if (change.type === 'params') return allOf(eachOf(model, change.values));
  const brief = describeChange(model, change);
  if (change.type !== 'disturb' || change.amount === null) return brief;
  return message(isCounted(change.kind) ? 'differs.count' : 'differs.percent', {
    change: brief,
    amount: change.amount,
  });
}
