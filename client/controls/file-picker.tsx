import upload from 'icon:lucide/upload';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button.tsx';

interface FilePickerProps {
  onPick(file: File, ...others: File[]): Promise<void>;
  multiple?: boolean;
  children: string;
}

export function FilePicker({ onPick, multiple, children }: FilePickerProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const pick = async (input: HTMLInputElement): Promise<void> => {
    const [first, ...others] = input.files ?? [];
    // The input is emptied, so that the same file can be picked again.
    input.value = '';
    if (first) await onPick(first, ...others);
  };
  return (
    <>
      <Button icon={upload} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple={multiple}
        hidden
        onChange={({ currentTarget }) => pick(currentTarget)}
      />
    </>
  );
}
