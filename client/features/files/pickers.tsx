import upload from 'icon:lucide/upload';
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../controls/button.tsx';
import type { Staged } from './loading.ts';

export function FilePicker({ onPick, children }: { onPick(file: File): Promise<void>; children: string }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const pick = async (input: HTMLInputElement): Promise<void> => {
    if (input.files?.[0]) await onPick(input.files[0]);
    input.value = '';
  };
  return (
    <>
      <Button icon={upload} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
    </>
  );
}

interface StagedFileProps {
  staged: Signal<Staged | undefined>;
  action: string;
  onUse(source: Blob): Promise<void>;
}

/** Something dropped or pasted, which waits to be used. */
export function StagedFile({ staged, action, onUse }: StagedFileProps): VNode | null {
  const file = staged.value;
  if (!file) return null;
  const discard = (): void => {
    staged.value = undefined;
  };
  return (
    <div class="news stack" role="status">
      <p>
        <bdi>{file.name}</bdi> has not been opened yet.
      </p>
      <div class="row">
        <Button kind="primary" onClick={() => onUse(file.source)}>
          {action}
        </Button>
        <Button onClick={discard}>Discard</Button>
      </div>
    </div>
  );
}
