// These labelled fields hold values that are local to this screen, and report every keystroke.

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { type GlossaryPart, translated } from '../../shared/text/language.ts';
import type { NumberRange } from '../../shared/text/numbers.ts';
import { asTyped } from '../../shared/text/wording.ts';
import { Fault } from './fields.tsx';
import { numberIn } from './number-input.tsx';

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface TextFieldProps extends Labelled<string> {
  longest: number;
  rows?: number;
  /** The glossary part that translates built-in text. Until it is edited, everyone reads it in their own language. */
  inGlossary?: GlossaryPart;
}

export function TextField({ label, value, onChange, longest, rows, inGlossary }: TextFieldProps): VNode {
  const id = useId();
  const typed = useRef<string | undefined>(undefined);
  const shared = {
    id,
    maxLength: longest,
    dir: 'auto' as const,
    value: inGlossary && value !== typed.current ? translated(value, inGlossary) : value,
    onInput({ currentTarget }: Event): void {
      typed.current = (currentTarget as HTMLInputElement).value;
      onChange(typed.current);
    },
  };
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      {rows ? <textarea class="prose" rows={rows} {...shared} /> : <input type="text" autoComplete="off" {...shared} />}
    </div>
  );
}

/** The number of fields on this screen whose text is not a value. Nothing should be sent while there is one. */
export const faultyFields = signal(0);

/** A number field. An empty one gives undefined. Invalid text shows an error, and leaves the value as it was. */
export function NumberField({
  label,
  value,
  onChange,
  range,
  placeholder,
}: Labelled<number | undefined> & { range: NumberRange; placeholder?: number }): VNode {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; over: number | undefined } | undefined>(undefined);
  const read = (text: string): ReturnType<typeof numberIn> => (text.trim() ? numberIn(text, range) : {});
  const stands = typed && (read(typed.text).fault ? typed.over : read(typed.text).value) === value;
  const text = stands ? typed.text : value === undefined ? '' : asTyped(value);
  const { fault } = read(text);
  useEffect(() => {
    if (!fault) return undefined;
    faultyFields.value++;
    return () => faultyFields.value--;
  }, [fault === undefined]);
  const onInput = ({ currentTarget }: Event): void => {
    const now = (currentTarget as HTMLInputElement).value;
    setTyped({ text: now, over: value });
    if (!read(now).fault) onChange(read(now).value);
  };
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        class="number"
        inputMode={range.integer === false ? 'decimal' : 'numeric'}
        value={text}
        placeholder={placeholder === undefined ? undefined : asTyped(placeholder)}
        aria-invalid={fault !== undefined}
        onInput={onInput}
      />
      <Fault text={fault} />
    </div>
  );
}

export interface Option {
  value: string;
  label: string;
}

export function SelectField({
  label,
  value,
  onChange,
  options,
}: Labelled<string> & { options: readonly Option[] }): VNode {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
