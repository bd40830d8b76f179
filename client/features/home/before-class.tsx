// The check before class, and the way to stop Wildlife. Only the browser on the laptop that runs it gets these.

import power from 'icon:lucide/power';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LaptopStatus } from '../../../shared/protocol/laptop.ts';
import { t } from '../../../shared/text/message.ts';
import { request } from '../../connection/api.ts';
import { Button, ConfirmButton } from '../../controls/button.tsx';
import { SelectField } from '../../controls/form.tsx';
import { Qr } from '../../controls/qr.tsx';
import { attempt } from '../../controls/toasts.tsx';

const ASK_EVERY_MS = 1000;
/** What to try is shown once no phone has got through for this long. */
const PATIENCE_MS = 20_000;

const fetchStatus = async (): Promise<LaptopStatus> => (await request('/api/laptop')).json();

export function BeforeClass({ onStopped }: { onStopped(): void }): VNode | null {
  const [status, setStatus] = useState<LaptopStatus | undefined>(undefined);
  // The check counts only the devices that arrive after it began, since the laptop may have moved to another network.
  const [arrivalsBefore, setArrivalsBefore] = useState<number | undefined>(undefined);
  const isChecking = arrivalsBefore !== undefined;
  useEffect(() => {
    const refresh = (): void => void fetchStatus().then(setStatus, () => undefined);
    if (location.hostname === 'localhost' || /^127\.|^\[::1]$/.test(location.hostname)) refresh();
    const timer = isChecking ? setInterval(refresh, ASK_EVERY_MS) : undefined;
    return () => clearInterval(timer);
  }, [isChecking]);
  if (!status) return null;
  const check = (): Promise<void> => attempt(async () => setArrivalsBefore((await fetchStatus()).arrivals));
  const stop = (): Promise<void> =>
    attempt(async () => {
      await request('/api/laptop/stop', { method: 'POST' });
      onStopped();
    });
  const confirmed = isChecking && status.arrivals > arrivalsBefore ? status.confirmed : null;
  return (
    <section class="card stack before-class">
      <div class="row">
        <h2 class="grow">{t('laptop.beforeClass')}</h2>
        {(!isChecking || confirmed) && <Button onClick={check}>{t('laptop.check')}</Button>}
        <ConfirmButton icon={power} question={t('laptop.confirmStop')} onClick={stop}>
          {t('laptop.stop')}
        </ConfirmButton>
      </div>
      {confirmed && (
        <p class="news" role="status">
          {t('laptop.gotThrough', { address: confirmed })}
        </p>
      )}
      {isChecking && !confirmed && <WaitingForPhone addresses={status.addresses} />}
    </section>
  );
}

function WaitingForPhone({ addresses }: { addresses: string[] }): VNode {
  const [chosen, setChosen] = useState('');
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  const address = addresses.includes(chosen) ? chosen : addresses[0];
  if (!address) return <p role="status">{t('laptop.noNetwork')}</p>;
  return (
    <div class="check">
      <Qr url={`${address}/check`} label={t('laptop.qrLabel')} />
      <div class="stack">
        <p>
          {t('laptop.scan')} <b translate={false}>{`${address}/check`}</b>
        </p>
        {addresses.length > 1 && (
          <SelectField
            label={t('laptop.otherAddresses')}
            value={address}
            options={addresses.map((url) => ({ value: url, label: url }))}
            onChange={setChosen}
          />
        )}
        <p class="hint" role="status">
          {t('laptop.waiting')}
        </p>
        <details class="group" open={isSlow}>
          <summary>{t('laptop.whatToTry')}</summary>
          <ol class="to-try">
            <li>{t('laptop.try.wifi')}</li>
            {addresses.length > 1 && <li>{t('laptop.try.address')}</li>}
            <li>{t('laptop.try.firewall')}</li>
            <li>{t('laptop.try.hotspot')}</li>
          </ol>
        </details>
      </div>
    </div>
  );
}
