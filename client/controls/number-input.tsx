import type { VNode } from 'preact';
import { language } from '../../shared/text/language.ts';
import { inWords } from '../../shared/text/message.ts';
import { type NumberRange, readNumber } from '../../shared/text/numbers.ts';
import { deviceLocale } from './locale.ts';

/** Parses `text`, and returns either the number or what is wrong with it. */
export function numberIn(text: string, range: NumberRange): { value?: number; fault?: string } {
  // People type numbers as the page shows them, or as they were taught to.
  const read = readNumber(text, range, language().locale, deviceLocale());
  return typeof read === 'number' ? { value: read } : { fault: inWords(read) };
}

interface NumberInputProps {
  id: string;
  text: string;
  onText(text: string): void;
  onEnter(): unknown;
}

/** An input for a number that is local to this screen. Use `DraftInput` for a number that the room shares. */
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
