import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type RefusalBody, refusalBody } from '../../shared/refusal.ts';
import { t } from '../../shared/text/message.ts';
import { createRoom, request } from '../connection/api.ts';
import { Refused, Waiting } from '../features/rooms/message.tsx';

/** A link to a run: fetches its file and opens that in a new room. A link preview, which runs no script, makes none. */
export function ReplayLink({ path }: { path: string }): VNode {
  const [reason, setReason] = useState<RefusalBody | undefined>(undefined);
  useEffect(() => {
    request(path)
      .then(async (response) => location.replace(await createRoom(await response.blob())))
      .catch((error: unknown) => setReason(refusalBody(error)));
  }, []);
  return reason ? <Refused reason={reason} /> : <Waiting title={t('runs.openingRunNew')} />;
}
