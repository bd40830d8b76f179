import type { VNode } from 'preact';
import { type Attempt, type Balanced, balance, type Outcome } from '../../../shared/models/ecosystem/balance.ts';
import { changesBetween, describeTrouble } from '../../../shared/models/ecosystem/report.ts';
import { withNumbersOf } from '../../../shared/models/ecosystem/reshaping.ts';
import type { Ecosystem } from '../../../shared/models/ecosystem/web.ts';
import { t } from '../../../shared/text/message.ts';
import { formatNumber } from '../../../shared/text/wording.ts';
import { Button } from '../../controls/button.tsx';
import { Fault } from '../../controls/fields.tsx';
import { showError } from '../../controls/toasts.tsx';
import { useRoom } from '../room/room-client.ts';
import { roomSignal } from '../room/room-signal.ts';
import BalanceWorker from './balance-worker.ts?worker';
import { startWeb } from './draft.ts';
import { LimitedSpecies } from './web-notes.tsx';

/**
 * The current search, kept outside the panel so it goes on while other tools are used. `edition` identifies its web,
 * and `report` is the share of the search that is done, or its result.
 */
export const search = roomSignal<{ edition: string; web: Ecosystem; report: number | Balanced } | undefined>(
  () => undefined,
  stop,
);

const workers: Worker[] = [];

function stopWorkers(): void {
  for (const worker of workers.splice(0)) worker.terminate();
}

function stop(): void {
  stopWorkers();
  search.value = undefined;
}

/**
 * Returns a function that queues attempts for a pool of workers, one for each core. Attempts must all be queued at the
 * start, since an idle worker is not woken. If the pool is stopped, their promises never resolve.
 */
function newPool(): (attempt: Attempt) => Promise<Outcome> {
  const waiting: { attempt: Attempt; resolve(outcome: Outcome): void }[] = [];
  const takeNext = (worker: Worker): void => {
    const next = waiting.shift();
    if (!next) return;
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
      next.resolve(data);
      takeNext(worker);
    };
    worker.postMessage(next.attempt);
  };
  return (attempt) =>
    new Promise((resolve) => {
      waiting.push({ attempt, resolve });
      if (workers.length >= (navigator.hardwareConcurrency || 2)) return;
      const worker = new BalanceWorker();
      worker.onerror = () => {
        stop();
        showError(t('web.cannotSearch'));
      };
      workers.push(worker);
      takeNext(worker);
    });
}

/** Each press searches from another seed, since one may succeed where the last did not. */
let seed = 0;

export async function startBalancing(web: Ecosystem, edition: string): Promise<void> {
  stop();
  const show = (report: number | Balanced): void => {
    search.value = { edition, web, report };
  };
  show(0);
  show(await balance(web, ++seed, newPool(), show));
  stopWorkers();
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

/** Shows the search's progress, and then what it would change. `named` gives the web under its present names. */
export function Balancing({ edition, named }: { edition: string; named(): Ecosystem }): VNode | null {
  if (!search.value) return null;
  const { web, report } = search.value;
  if (typeof report === 'number') {
    return (
      <div class="row tight">
        <progress class="grow" value={report || undefined} aria-label={t('web.balancing')} />
        <Button onClick={stop}>{t('common.cancel')}</Button>
      </div>
    );
  }
  if (search.value.edition !== edition) return null;
  return report.ok ? (
    <Proposal before={withNumbersOf(named(), web)} after={withNumbersOf(named(), report.web)} />
  ) : (
    <Fault text={t('web.balanceFailed', { trouble: describeTrouble(web, report) })} />
  );
}

const scrollTo = (box: Element | null): void => box?.scrollIntoView({ block: 'start' });

function Proposal({ before, after }: { before: Ecosystem; after: Ecosystem }): VNode {
  const room = useRoom();
  const changes = changesBetween(before, after);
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
        <Button kind="primary" onClick={async () => (await startWeb(room, after)) && stop()}>
          {t('web.acceptBalance')}
        </Button>
        <Button onClick={stop}>{t('web.rejectBalance')}</Button>
      </div>
      <LimitedSpecies web={after} />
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
