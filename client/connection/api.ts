import { TOKEN_HEADER } from '../../shared/protocol/constants.ts';
import { TEACHER_HEADER } from '../../shared/protocol/teacher.ts';
import { Refusal, type RefusalBody } from '../../shared/refusal.ts';
import { backend } from './backend.ts';
import { ensureTeacherKey, hostKey, isKeyOnlyInTab, setHostKey, teacherKey, token } from './identity.ts';
import { roomPath, SINGLE_FILE } from './paths.ts';

/** Fetches from this server, and throws a refusal for anything but success. */
export async function request(route: string, init: RequestInit = {}): Promise<Response> {
  const response = await backend
    .fetch(route, {
      ...init,
      headers: { [TOKEN_HEADER]: token(), [TEACHER_HEADER]: teacherKey() ?? '', ...init.headers },
    })
    .catch(() => {
      throw new Refusal('offline', 'offline.unreachable');
    });
  if (response.ok) return response;
  const body: { error?: RefusalBody } | undefined = await response.json().catch(() => undefined);
  if (body?.error) throw new Refusal(body.error.code, body.error);
  throw new Refusal('unavailable', 'offline.status', { status: response.status });
}

export function requestOfRoom(code: string, path: string, init: RequestInit = {}): Promise<Response> {
  const key = hostKey(code);
  const headers = { [TOKEN_HEADER]: token(code), ...(key && { authorization: `Bearer ${key}` }), ...init.headers };
  return request(`/api/rooms/${code}/${path}`, { ...init, headers });
}

/** Makes a room, of which this browser is the host, and returns its path. A saved run opens where it stood. */
export async function createRoom(body: BodyInit): Promise<string> {
  if (!SINGLE_FILE) ensureTeacherKey();
  const created: { code: string; hostKey: string } = await (
    await request('/api/rooms?resume', { method: 'POST', body })
  ).json();
  if (SINGLE_FILE) return roomPath(created.code);
  setHostKey(created.code, created.hostKey);
  // The room is added to the teacher's classes at once. If that fails, its own page tries again.
  const headers = { authorization: `Bearer ${created.hostKey}` };
  await request(`/api/teacher/classes/${created.code}`, { method: 'PUT', headers }).catch(() => undefined);
  // The key is in the address only if it must be, since the browser's history would keep it for the next user.
  return roomPath(created.code) + (isKeyOnlyInTab(created.code) ? `#host=${created.hostKey}` : '');
}
