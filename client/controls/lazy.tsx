import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from './button.tsx';

/** A component whose code is fetched when it is first shown, to keep the first load small. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): (props: Props) => VNode {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props): VNode {
    const [failed, setFailed] = useState<boolean | undefined>(undefined);
    useEffect(() => {
      load().then(
        (component) => {
          Loaded = component;
          setFailed(false);
        },
        () => setFailed(true),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!failed) return <div class="spinner" role="status" aria-label="Loading" />;
    return (
      <div class="stack" role="alert">
        <p>This part could not be loaded. Check your connection.</p>
        <Button onClick={() => location.reload()}>Reload the page</Button>
      </div>
    );
  };
}
