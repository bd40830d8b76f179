import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type RefusalBody, refusalBody } from '../../shared/refusal.ts';
import { t } from '../../shared/text/message.ts';
import { createRoom, request } from '../connection/api.ts';
import { Refused, Waiting } from '../features/rooms/message.tsx';

/** Fetches a linked run and opens it in a new room. A link preview runs no script, so it creates no room. */
export function ReplayLink({ path }: { path: string }): VNode {
  const [reason, setReason] = useState<RefusalBody | undefined>(undefined);
  useEffect(() => {
    request(path)
      .then(async (response) => location.replace(await createRoom(await response.blob())))
      .catch((error: unknown) => setReason(refusalBody(error)));
  }, []);
  return reason ? <Refused reason={reason} /> : <Waiting title={t('runs.openingInNewRoom')} />;
}
