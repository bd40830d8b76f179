import type { VNode } from 'preact';

/** The whole number that `text` spells, with or without commas, if it is in range. */
export function wholeIn(text: string, min: number, max: number): number | undefined {
  const value = /^\s*(\d+|\d{1,3}(,\d{3})+)\s*$/.test(text) ? Number(text.replaceAll(',', '')) : Number.NaN;
  return value >= min && value <= max ? value : undefined;
}

interface NumberInputProps {
  id: string;
  text: string;
  onText(text: string): void;
  onEnter(): unknown;
}

/** A number that belongs to this screen alone. One that the room shares takes a `DraftInput`. */
export function NumberInput({ id, text, onText, onEnter }: NumberInputProps): VNode {
  return (
    <input
      id={id}
      type="text"
      class="number"
      inputMode="numeric"
      value={text}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      onKeyDown={({ key }) => key === 'Enter' && onEnter()}
    />
  );
}
