import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../shared/text/message.ts';
import { requestOfRoom } from '../../connection/api.ts';
import { save } from '../../controls/save.ts';
import { attempt, reasonFor } from '../../controls/toasts.tsx';
import { type RoomClient, useRoom } from './room-client.ts';
/** What a route of this room gives. It is fetched again when `version` changes, and when the connection comes back. */
export function useFetched<T>(path: string, version: unknown): { data?: T; fault?: string } {
  const { code, live } = useRoom();
  const [state, setState] = useState<{ data?: T; fault?: string }>({});
  useEffect(() => {
    if (!live.value) return undefined;
    const fetching = new AbortController();
    requestOfRoom(code, path, { signal: fetching.signal })
      .then(async (response) => setState({ data: await response.json() }))
      .catch(
        (error: unknown) => fetching.signal.aborted || setState(({ data }) => ({ data, fault: reasonFor(error) })),
      );
    return () => fetching.abort();
  }, [path, version, live.value]);
  return state.data || live.value ? state : { fault: t('room.listAppearWhen') };
}

export function download({ code }: RoomClient, path: string, name: Promise<string>): Promise<void> {
  return attempt(async () => save(await name, await (await requestOfRoom(code, path)).blob()));
}
