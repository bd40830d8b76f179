import type { RunListing } from '../../../shared/protocol/view.ts';
import { requestOfRoom } from '../../connection/api.ts';
import type { RoomClient } from '../room/room-client.ts';

/** Such as `wildlife-CODE-run-3-no-foxes-populations.csv`. The run's name is left out if it cannot be had just now. */
export async function downloadName({ code, live }: RoomClient, run: number, ending: string): Promise<string> {
  const listing = async (): Promise<RunListing[]> => (await requestOfRoom(code, 'runs')).json();
  const runs = live.value ? await listing().catch(() => []) : [];
  const words = runs.find(({ id }) => id === run)?.name?.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return ['wildlife', code, 'run', run, ...words].join('-') + ending;
}
