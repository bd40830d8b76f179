import { Refusal } from '../refusal.ts';
import { figure, listed, quoted, unknownName } from '../wording.ts';

export type Params = Readonly<Record<string, number | string>>;

interface Described {
  key: string;
  label: string;
  help: string;
  /** The heading that it stands under in the form. */
  group: string;
  acts: 'now' | 'on-start';
  species?: number;
}

export interface WholeParameter extends Described {
  type: 'whole';
  initial: number;
  min: number;
  max: number;
  /** Where the slider ends, if the range is too long to drag across. */
  sliderMax?: number;
}

export interface ChoiceParameter extends Described {
  type: 'choice';
  initial: string;
  choices: readonly { value: string; label: string }[];
}

/** Declared once; the form, the validation and `--set` all come from it. */
export type Parameter = WholeParameter | ChoiceParameter;

export interface Preset {
  id: string;
  name: string;
  summary: string;
  /** Only what differs from the parameters' initial values. */
  values: Params;
}

export const MAX_SIZE = 2000;
export const MAX_ROOM_SIZE = 200;

export const SIZE: WholeParameter = {
  key: 'size',
  type: 'whole',
  label: 'Board size',
  help: 'Squares along each side of the board.',
  group: 'Board',
  acts: 'on-start',
  initial: 50,
  min: 1,
  max: MAX_SIZE,
};

export function whole(params: Params, key: string): number {
  const value = params[key];
  if (typeof value !== 'number') throw new TypeError(`No numeric parameter ${key}`);
  return value;
}

export function parameterNamed(parameters: readonly Parameter[], key: string): Parameter {
  const parameter = parameters.find((candidate) => candidate.key === key);
  if (parameter) return parameter;
  const keys = parameters.map((candidate) => candidate.key);
  throw new Refusal('bad-parameter', unknownName('parameter', key, keys));
}

export function largest(parameter: WholeParameter, maxSize: number): number {
  return parameter.key === SIZE.key ? maxSize : parameter.max;
}

export function checkValues(parameters: readonly Parameter[], values: Params, maxSize: number): void {
  for (const [key, value] of Object.entries(values)) {
    const parameter = parameterNamed(parameters, key);
    const expected = unmet(parameter, value, maxSize);
    if (!expected) continue;
    const given = typeof value === 'string' ? quoted(value) : String(value);
    throw new Refusal('bad-parameter', `${parameter.label} (${key}) must be ${expected}, not ${given}.`);
  }
}

function unmet(parameter: Parameter, value: number | string, maxSize: number): string | undefined {
  if (parameter.type === 'choice') {
    const choices = parameter.choices.map((choice) => choice.value);
    return choices.some((choice) => choice === value) ? undefined : listed(choices, 'or');
  }
  const max = largest(parameter, maxSize);
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= parameter.min && value <= max;
  return fits ? undefined : `a whole number from ${parameter.min} to ${figure(max)}`;
}

/** Such as "fox lifespan to 4". */
export function describeValues(parameters: readonly Parameter[], values: Params): string {
  const entries = Object.entries(values);
  if (entries.length > 2) return `${entries.length} settings`;
  return listed(entries.map(([key, value]) => `${parameterNamed(parameters, key).label.toLowerCase()} to ${value}`));
}
