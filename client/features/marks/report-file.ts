import { REPORT_ELEMENT } from '../../../shared/lessons/report.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { describeBytes } from '../../../shared/text/phrases.ts';
import { textOfFile } from '../../controls/file-text.ts';

const LARGEST_REPORT = 5_000_000;

const DATA = new RegExp(`<script[^<>]{0,200} id=["']?${REPORT_ELEMENT}["']?[^<>]{0,200}>([^<]*)`, 'i');

/** Returns the JSON inside a saved report. The page is only searched, so nothing in it is ever shown or run. */
export async function dataInReport(file: Blob): Promise<string> {
  if (file.size > LARGEST_REPORT)
    throw new Refusal('too-large', 'limit.upload', { limit: describeBytes(LARGEST_REPORT) });
  const text = await textOfFile(file);
  const [, json] = text.match(DATA) ?? [];
  if (json === undefined)
    throw new Refusal(
      'bad-request',
      text.includes('id="wildlife-lesson"')
        ? 'report.isHomeworkFile'
        : text.includes('#report')
          ? 'report.noData'
          : 'report.notOne',
    );
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Refusal('bad-request', 'report.damaged');
  }
  if (!(data instanceof Object)) throw new Refusal('bad-request', 'report.notOne');
  return JSON.stringify(data);
}
