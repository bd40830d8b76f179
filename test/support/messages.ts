import { IntlMessageFormat } from 'intl-messageformat';

const [LITERAL, NUMBER, SELECT, PLURAL, POUND] = [0, 2, 5, 6, 7];

const partsOf = (pattern) => new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true }).getAst();

/** Each argument that a message names, with its form if it has one. With `shown`, not those that only choose its words. */
export function argumentsIn(pattern, shown = false) {
  const within = (parts, counted) =>
    parts.flatMap(({ type, value, options }) => {
      if (type === LITERAL) return [];
      if (!options) return type === POUND ? counted : value;
      return [...(shown ? [] : [value]), ...Object.values(options).flatMap((option) => within(option.value, value))];
    });
  return within(partsOf(pattern));
}

const ACCENTED = { a: 'áá', e: 'éé', i: 'íí', o: 'óó', u: 'úú', A: 'Á', E: 'É', I: 'Í', O: 'Ó', U: 'Ú' };

/** About a third longer, and with no plain vowel, so that English which was left in the code stands out. */
export const stretched = (text) => text.replace(/[aeiou]/gi, (vowel) => ACCENTED[vowel]);

export function stretchedMessage(pattern) {
  const write = (parts) =>
    parts
      .map(({ type, value, options }) => {
        if (type === LITERAL) return stretched(value).replace(/[{}]+/g, "'$&'");
        if (type === POUND) return '#';
        if (type !== SELECT && type !== PLURAL) return type === NUMBER ? `{${value}, number}` : `{${value}}`;
        const cases = Object.entries(options).map(([name, option]) => `${name} {${write(option.value)}}`);
        return `{${value}, ${type === SELECT ? 'select' : 'plural'}, ${cases.join(' ')}}`;
      })
      .join('');
  return write(partsOf(pattern));
}
