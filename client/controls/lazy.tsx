import { signal } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { backend } from '../connection/backend.ts';
import { readyForLazyCode } from './before-lazy-code.ts';
import { Button } from './button.tsx';
import { Loading } from './loading.tsx';

const RETRY_MS = 1500;

/** Checks that the server answers. Do so before importing a module, since a browser never retries a failed one. */
const reachable = (): Promise<boolean> =>
  backend.fetch('/', { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Waits until the server answers. `onAway` is called after each failure, and can end the wait by returning false. */
export async function onceReachable(onAway = (): boolean => true): Promise<void> {
  while (!(await reachable()) && onAway()) await new Promise((resume) => setTimeout(resume, RETRY_MS));
}

/** Lazy loads a component: its code is fetched when it is first shown, to keep the first load small. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => VNode {
  // This is a signal, since the code may arrive for an unmounted instance just as another takes its place.
  const loaded = signal<ComponentType<Props> | undefined>(undefined);
  return function Lazy(props: Props): VNode {
    const [state, setState] = useState<'loading' | 'offline' | 'failed'>('loading');
    useEffect(() => {
      let shown = true;
      const fetchIt = async (): Promise<void> => {
        await onceReachable(() => {
          setState('offline');
          return shown;
        });
        if (shown) loaded.value = await readyForLazyCode().then(load);
      };
      if (!loaded.peek()) fetchIt().catch(() => setState('failed'));
      return () => {
        shown = false;
      };
    }, []);
    const Loaded = loaded.value;
    if (Loaded) return <Loaded {...props} />;
    if (state === 'offline') return <p role="status">{t('controls.loadsWhenOnline')}</p>;
    if (state !== 'failed') return <Loading />;
    return (
      <div class="stack" role="alert">
        <p>{t('controls.loadFailed')}</p>
        <Button onClick={() => location.reload()}>{t('controls.reloadPage')}</Button>
      </div>
    );
  };
}
