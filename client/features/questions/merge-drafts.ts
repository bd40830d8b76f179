import { LONGEST_ANSWER } from '../../../shared/lessons/question-kinds/text.ts';
import { isArgument, partsOf, textOfParts } from './kinds/argument.ts';

/**
 * Makes a three-way merge of a text that one student has changed on two devices, each starting from `base`. A box that
 * only one of them changed takes that change. A box that both changed keeps both.
 */
export function mergeDrafts(base: string, theirs: string, ours: string): string {
  if (!isArgument(theirs) && !isArgument(ours)) return mergeBox(base, theirs, ours).slice(0, LONGEST_ANSWER);
  const [bases, others] = [partsOf(base), partsOf(theirs)];
  const parts = partsOf(ours).map((own, box) => mergeBox(bases[box] ?? '', others[box] ?? '', own));
  return textOfParts(parts).slice(0, LONGEST_ANSWER);
}

function mergeBox(base: string, theirs: string, ours: string): string {
  if (ours === base) return theirs;
  if (theirs === base || ours.includes(theirs)) return ours;
  return theirs.includes(ours) ? theirs : `${theirs}\n${ours}`;
}
