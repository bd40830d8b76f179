import type { VNode } from 'preact';
import { translated } from '../../../shared/text/language.ts';
import { TextField } from '../../controls/form.tsx';

interface LinesFieldProps {
  label: string;
  rows: number;
  longest: number;
  lines: readonly string[];
  onChange(lines: string[]): void;
}

/** Edits a list as one entry to a line. A built-in line is shown translated, and is kept as it was until it is edited. */
export function LinesField({ lines, onChange, ...field }: LinesFieldProps): VNode {
  const original = (shown: string): string => lines.find((line) => translated(line) === shown) ?? shown;
  return (
    <TextField
      {...field}
      value={lines.map((line) => translated(line)).join('\n')}
      onChange={(text) => onChange(text.split('\n').map(original))}
    />
  );
}
