import type { ModelDefinition } from '../model.ts';

const sample = (name: string, ...rows: string[]): { name: string; text: string } => ({ name, text: rows.join('\n') });

/** The starting boards of the Plain's three sample runs. */
export const SAMPLES: ModelDefinition['samples'] = [
  sample('3×3', 'R0 R0 B0', 'G  G  E', 'G  E  G'),
  sample(
    '6×6',
    'E  E  G  R0 B0 G',
    'G  G  R0 B0 F0 R0',
    'G  E  E  R0 G  E',
    'R0 G  R0 R0 B0 R0',
    'F0 E  R0 G  R0 F0',
    'R0 R0 F0 F0 G  F0',
  ),
  sample(
    '10×10',
    'B0 E  B0 E  B0 R0 E  R3 E  G',
    'G  E  B0 E  F0 R0 E  B4 G  G',
    'G  G  G  G  E  E  R0 E  G  G',
    'F0 E  G  G  E  R0 R0 B0 B0 G',
    'F0 F1 E  E  E  E  E  E  B0 E',
    'G  G  R1 R0 R0 R0 R0 B0 B0 E',
    'E  G  R0 R1 R2 R2 G  E  G  G',
    'B0 B0 G  R0 R0 R0 G  B0 E  G',
    'E  G  G  F4 R2 R0 E  G  G  G',
    'G  G  E  E  E  G  G  G  G  G',
  ),
];
