import type { VNode } from 'preact';
import type { Balanced } from '../../../shared/models/ecosystem/balance.ts';
import { changesBetween, describeTrouble } from '../../../shared/models/ecosystem/report.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { showError } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';
import type { BalanceReport, BalanceRequest } from './balance-worker.ts';
import BalanceWorker from './balance-worker.ts?worker';
import { start } from './draft.ts';

/**
 * The current search, kept outside the panel so it goes on while other tools are used. `edition` identifies its web.
 */
export const search = roomSignal<{ edition: string; web: Ecosystem; report: BalanceReport } | undefined>(
  () => undefined,
  stop,
);

let worker: Worker | undefined;

function stop(): void {
  worker?.terminate();
  search.value = undefined;
}

/** Each press searches from another seed, since one may succeed where the last did not. */
let seed = 0;

export function startBalancing(web: Ecosystem, edition: string): void {
  stop();
  seed++;
  worker = new BalanceWorker();
  worker.onmessage = ({ data: report }: MessageEvent<BalanceReport>) => {
    search.value = { edition, web, report };
  };
  worker.onerror = () => {
    stop();
    showError(t('web.cannotSearch'));
  };
  worker.postMessage({ web, seed } satisfies BalanceRequest);
  search.value = { edition, web, report: 0 };
}

/** Whether the search has proposed new numbers for this web, which the user has yet to accept or reject. */
export function isProposing(edition: string): boolean {
  const { edition: its, web, report } = search.value ?? {};
  return (
    its === edition &&
    web !== undefined &&
    typeof report === 'object' &&
    report.ok &&
    changesBetween(web, report.web).length > 0
  );
}

/** Shows the search's progress, and then what it would change. */
export function Balancing({ edition }: { edition: string }): VNode | null {
  if (!search.value) return null;
  const { web, report } = search.value;
  if (typeof report === 'number') {
    return (
      <div class="row tight">
        <progress class="grow" value={report} aria-label={t('web.balancing')} />
        <Button onClick={stop}>{t('common.cancel')}</Button>
      </div>
    );
  }
  if (search.value.edition !== edition) return null;
  return report.ok ? (
    <Proposal before={web} found={report} />
  ) : (
    <Fault text={t('web.balanceFailed', { trouble: describeTrouble(web, report) })} />
  );
}

const scrollTo = (box: Element | null): void => box?.scrollIntoView({ block: 'start' });

function Proposal({ before, found }: { before: Ecosystem; found: Balanced & { ok: true } }): VNode {
  const room = useRoom();
  const changes = changesBetween(before, found.web);
  if (changes.length === 0)
    return (
      <p class="news" role="status">
        {t('web.alreadyBalanced')}
      </p>
    );
  return (
    <div ref={scrollTo} class="news stack" role="status">
      <p>
        <b>{t('web.balanceFound', { count: changes.length })}</b> {t('web.nothingChangedYet')}
      </p>
      <div class="row">
        <Button kind="primary" onClick={async () => (await start(room, found.web)) && stop()}>
          {t('web.acceptBalance')}
        </Button>
        <Button onClick={stop}>{t('web.rejectBalance')}</Button>
      </div>
      <ul class="proposal" aria-label={t('web.whatWouldChange')}>
        {changes.map(({ key, label, from, to }) => (
          <li key={key}>
            <bdi>{label}</bdi>{' '}
            <span>
              {formatNumber(Number(from))} → <b>{formatNumber(Number(to))}</b>
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
