// The data inside a report that a student saves, by which their answers come back to the teacher's server.

import CRC32 from 'crc-32';
import type { Snapshot } from '../protocol/evidence.ts';
import type { GivenAnswer } from '../protocol/lesson-view.ts';
import type { Identified } from './identity.ts';
import type { AnswerValue } from './question-kinds/kind.ts';

export const REPORT_FORMAT = 'wildlife-report';

/** The id of the element that holds the data in the report's page. */
export const REPORT_ELEMENT = 'wildlife-answers';

export interface ReportedAnswer extends Identified {
  value: AnswerValue;
  checked?: GivenAnswer['checked'];
  snapshot?: Snapshot;
  /** The file of the run that the student was looking at, if the question's key is measured from it. */
  run?: object;
}

export interface Report {
  lessonId: string;
  title: string;
  name: string;
  /** The author's id in their own copy, which tells two students with one name apart. */
  author: string;
  savedAt: number;
  answers: ReportedAnswer[];
}

/** The checksum shows damage, and a casual edit. It does not stop a forgery by someone who can program. */
export interface ReportFile {
  format: typeof REPORT_FORMAT;
  version: 1;
  checksum: number;
  report: Report;
}

export const checksumOf = (report: unknown): number => CRC32.str(JSON.stringify(report)) >>> 0;

export function fileOfReport(report: Report): ReportFile {
  return { format: REPORT_FORMAT, version: 1, checksum: checksumOf(report), report };
}
