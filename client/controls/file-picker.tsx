import upload from 'icon:lucide/upload';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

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
