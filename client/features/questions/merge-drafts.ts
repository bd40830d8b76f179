import { isArgument, partsOf, textOfParts } from './kinds/argument.ts';

/**
 * Makes a three-way merge of a text that one student has changed on two devices, each starting from `base`. A box that
 * only one of them changed takes that change. A box that both changed keeps both. The result may be too long to send,
 * and it is for the student to say what goes.
 */
export function mergeDrafts(base: string, theirs: string, ours: string): string {
  if (!isArgument(theirs) && !isArgument(ours)) return mergeBox(base, theirs, ours);
  const [bases, others] = [partsOf(base), partsOf(theirs)];
  return textOfParts(partsOf(ours).map((own, box) => mergeBox(bases[box] ?? '', others[box] ?? '', own)));
}

function mergeBox(base: string, theirs: string, ours: string): string {
  if (ours === base) return theirs;
  if (theirs === base || ours.includes(theirs)) return ours;
  if (theirs.includes(ours)) return theirs;
  // Where each has only added whole words to the end, the words that they share are not repeated.
  const added = ours.startsWith(base) && theirs.startsWith(base) ? ours.slice(base.length) : '';
  return `${theirs}\n${/^\s/.test(added) ? added.trimStart() : ours}`;
}
