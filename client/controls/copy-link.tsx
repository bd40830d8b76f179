import copyIcon from 'icon:lucide/copy';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../shared/text/message.ts';
import { Button } from './button.tsx';

const COPIED_MS = 4000;

export function CopyLink({ url, label }: { url: string; label: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(undefined), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain http. If `execCommand` fails too, the link is left selected.
    if (document.execCommand('copy')) setCopied(url);
  };
  return (
    <div class="row tight">
      <input ref={field} type="text" class="grow" readOnly value={url} aria-label={label} />
      <Button icon={copyIcon} onClick={copy}>
        {copied === url ? t('controls.copied') : t('controls.copy')}
      </Button>
    </div>
  );
}
