import copyIcon from 'icon:lucide/copy';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from './button.tsx';

export function CopyLink({ url, label }: { url: string; label: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | undefined>(undefined);
  const copy = (): void => {
    field.current?.select();
    // `navigator.clipboard` is missing over plain http. If this fails too, the link is left selected.
    if (document.execCommand('copy')) setCopied(url);
  };
  return (
    <div class="row tight">
      <input ref={field} type="text" class="grow" readOnly value={url} aria-label={label} />
      <Button icon={copyIcon} onClick={copy}>
        {copied === url ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
