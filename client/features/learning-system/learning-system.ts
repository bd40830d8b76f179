// Tells a learning system how far its student has got, if the single file was opened by one as a SCORM 1.2 package.

import { useEffect } from 'preact/hooks';
import type { Score } from '../../../shared/protocol/saved-work.ts';
import { LONGEST_STUDENT_NAME } from '../../../shared/protocol/students.ts';
import { givenNameFirst } from '../../../shared/text/names.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { Collection } from '../../connection/collection.ts';
import { randomDigits } from '../../connection/identity.ts';
import { part } from '../../single-file/parts.ts';
import type { RoomClient } from '../room/room-client.ts';
import { becomeSomeoneElse } from '../students/someone-else.ts';

interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** Looks for the API in a window and those above it. A window of another site cannot be read, and ends the search. */
function findApi(from: Window | null): ScormApi | undefined {
  try {
    return from
      ? ((from as Window & { API?: ScormApi }).API ?? (from.parent === from ? undefined : findApi(from.parent)))
      : undefined;
  } catch {
    return undefined;
  }
}

let session: { api: ScormApi | undefined } | undefined;

function connect(): ScormApi | undefined {
  if (session) return session.api;
  const found = part('lesson') ? (findApi(window) ?? findApi(window.top?.opener ?? null)) : undefined;
  const api = String(found?.LMSInitialize('')) === 'true' ? found : undefined;
  session = { api };
  if (api?.LMSGetValue('cmi.core.lesson_status') === 'not attempted')
    api.LMSSetValue('cmi.core.lesson_status', 'incomplete');
  // The attempt is only suspended, so that the student can come back to it.
  api?.LMSSetValue('cmi.core.exit', 'suspend');
  if (api) addEventListener('pagehide', () => api.LMSFinish(''), { once: true });
  return api;
}

/** Each student of the learning system has a token of their own in this browser, by the class's code and their id. */
const tokens = new Collection<string>('learners');

export function useLearningSystem(room: RoomClient): void {
  const { lesson, student, answers } = room.view.value;
  const api = connect();
  const isHomework = lesson !== null && api !== undefined;
  const learner = `${room.classCode} ${api?.LMSGetValue('cmi.core.student_id')}`;
  const isLearner = tokens.items()[learner] === room.token;
  useEffect(() => {
    if (!isHomework) return;
    if (!isLearner) {
      const token = tokens.items()[learner] ?? randomDigits(32);
      tokens.set(learner, token);
      becomeSomeoneElse(room.classCode, token);
    } else if (!student) {
      const name = givenNameFirst(api.LMSGetValue('cmi.core.student_name')).slice(0, LONGEST_STUDENT_NAME);
      if (name) void room.ask({ type: 'signIn', name });
    }
  }, [isHomework, isLearner]);
  const version = JSON.stringify(Object.values(answers).map(({ at }) => at));
  useEffect(() => {
    if (isHomework && isLearner)
      requestOfRoom(room.code, 'score').then(
        async (response) => report(api, await response.json()),
        () => undefined,
      );
  }, [isHomework, isLearner, version]);
}

/** Reports the score, unless it covers fewer answers than the last one did, as it may if the student changed browser. */
function report(api: ScormApi, { points, outOf, answered, questions }: Score): void {
  if (questions > 0 && answered < Math.max(1, Number(api.LMSGetValue('cmi.suspend_data')) || 0)) return;
  api.LMSSetValue('cmi.suspend_data', String(answered));
  if (outOf > 0) {
    // SCORM 1.2 takes a score only from 0 to 100.
    const scores = { min: 0, max: 100, raw: Math.round((10_000 * points) / outOf) / 100 };
    for (const [name, value] of Object.entries(scores)) api.LMSSetValue(`cmi.core.score.${name}`, String(value));
  }
  api.LMSSetValue('cmi.core.lesson_status', answered === questions ? 'completed' : 'incomplete');
  api.LMSCommit('');
}
