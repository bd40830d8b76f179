import { Refusal } from '../refusal.ts';
import { type Argument, allOf, anyOf, inWords, type Message, message, t, term } from '../text/message.ts';
import { unknownName } from '../text/phrases.ts';
import { capitalised, quoted } from '../text/wording.ts';

export type Params = Readonly<Record<string, number | string>>;

interface Described {
  key: string;
  label: string;
  /** The label as it stands in a sentence, for readers of any language. */
  named?: Message;
  help: string;
  /** The heading that it stands under in the form. */
  group: string;
  acts: 'now' | 'on-start';
  species?: number;
}

export interface NumberParameter extends Described {
  type: 'number';
  /** True if only whole numbers are allowed. */
  integer: boolean;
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

/** A parameter is declared once. The form, the validation and `--set` all come from that declaration. */
export type Parameter = NumberParameter | ChoiceParameter;

export interface Preset {
  id: string;
  name: string;
  summary: string;
  /** The values that differ from the parameters' initial values. */
  values: Params;
  /** The preset's own data, if the model is made from data. Such a preset makes a model of its own. */
  data?: object;
}

/** Returns a parameter's `label` and `named` fields, both made from one message. */
export const called = (named: Message): Pick<Parameter, 'label' | 'named'> => ({
  label: capitalised(inWords(named)),
  named,
});

export const settingOf = ({ named, label }: Pick<Parameter, 'label' | 'named'>): Argument =>
  named ?? label.toLowerCase();

export const MAX_SIZE = 2000;
export const MAX_ROOM_SIZE = 200;
/** No model holds more pieces than this many times its squares. What a seed produces depends on it. */
export const MOST_ON_A_SQUARE = 4;

/** Returns the key of the parameter for a species' starting count, in a model that has one. */
export const countKey = (species: string): string => `count.${species}`;

export const SIZE: NumberParameter = {
  key: 'size',
  type: 'number',
  integer: true,
  ...called(message('setting.size')),
  help: t('model.size.help'),
  group: t('model.board'),
  acts: 'on-start',
  initial: 50,
  min: 1,
  max: MAX_SIZE,
};

export function edgesParameter(initial: string): ChoiceParameter {
  return {
    type: 'choice',
    key: 'edges',
    ...called(message('setting.edges')),
    help: t('model.edges.help'),
    group: SIZE.group,
    acts: 'now',
    initial,
    choices: [
      { value: 'wrap', label: t('model.wrapAround') },
      { value: 'walls', label: t('model.walls') },
    ],
  };
}

export function numberValue(params: Params, key: string): number {
  const value = params[key];
  if (typeof value !== 'number') throw new TypeError(`No numeric parameter ${key}`);
  return value;
}

export function parameterNamed(parameters: readonly Parameter[], key: string): Parameter {
  const parameter = parameters.find((candidate) => candidate.key === key);
  if (parameter) return parameter;
  const keys = parameters.map((candidate) => candidate.key);
  throw new Refusal('bad-parameter', 'unknown.parameter', unknownName(key, keys));
}

export function largest(parameter: NumberParameter, maxSize: number): number {
  return parameter.key === SIZE.key ? maxSize : parameter.max;
}

export function checkValues(parameters: readonly Parameter[], values: Params, maxSize: number): void {
  for (const [key, value] of Object.entries(values)) {
    const parameter = parameterNamed(parameters, key);
    const label = settingOf(parameter);
    const given = typeof value === 'string' ? quoted(value) : String(value);
    if (parameter.type === 'choice') {
      const choices = parameter.choices.map((choice) => choice.value);
      if (choices.some((choice) => choice === value)) continue;
      throw new Refusal('bad-parameter', 'parameter.choice', { label, key, choices: anyOf(choices), given });
    }
    const [min, max] = [parameter.min, largest(parameter, maxSize)];
    if (typeof value === 'number' && (!parameter.integer || Number.isInteger(value)) && value >= min && value <= max)
      continue;
    throw new Refusal('bad-parameter', parameter.integer ? 'parameter.range' : 'parameter.fraction', {
      label,
      key,
      min,
      max,
      given,
    });
  }
}

/** Wraps a fraction in a message, so that it is written as the reader's language writes it. */
const asNumber = (value: number): Argument =>
  Number.isInteger(value) ? value : message('settings.fraction', { value });

/** Describes changed settings in a phrase such as "fox lifespan to 4". */
export function describeValues(parameters: readonly Parameter[], values: Params): Argument {
  const entries = Object.entries(values);
  if (entries.length > 2) return message('settings.many', { count: entries.length });
  return allOf(
    entries.map(([key, value]) =>
      message('settings.one', {
        setting: settingOf(parameterNamed(parameters, key)),
        value: typeof value === 'string' ? term(`choice.${value}`, value) : asNumber(value),
      }),
    ),
  );
}
