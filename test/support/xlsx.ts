import { strFromU8, unzipSync } from 'fflate';

const unescaped = (text) => text.replaceAll('&quot;', '"').replaceAll('&lt;', '<').replaceAll('&amp;', '&');

/** The filled cells of a workbook, read from its XML without the library that wrote it. A formula would read as NaN. */
export function cellsOf(bytes) {
  const files = unzipSync(bytes);
  const all = (xml, pattern) => [...xml.matchAll(pattern)];
  const strings = all(strFromU8(files['xl/sharedStrings.xml']), /<t\b[^>]*>(.*?)<\/t>/gs).map(([, text]) => text);
  return all(strFromU8(files['xl/worksheets/sheet1.xml']), /<row\b.*?<\/row>/gs).map(([row]) =>
    all(row, /<c\b([^>/]*)>(.*?)<\/c>/gs).map(([, attributes, inside]) => {
      const value = Number(inside.match(/^<v>(.*)<\/v>$/)?.[1]);
      return attributes.includes('t="s"') ? unescaped(strings[value]) : value;
    }),
  );
}
