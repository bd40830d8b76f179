// An answer with a claim, evidence and reasoning is stored as one text. Its headings are in English, as a spreadsheet's are.

const PARTS = ['Claim', 'Evidence', 'Reasoning'] as const;

const WHOLE = /^Claim: ?([\s\S]*?)\n\nEvidence: ?([\s\S]*?)\n\nReasoning: ?([\s\S]*)$/;

/** Splits a text into its three parts. One that was written in a single box is all claim. */
export const partsOf = (text: string): string[] => text.match(WHOLE)?.slice(1) ?? [text, '', ''];

export const isArgument = (text: string): boolean => WHOLE.test(text);

export function textOfParts(parts: readonly string[]): string {
  return parts.some((part) => part !== '') ? PARTS.map((name, at) => `${name}: ${parts[at] ?? ''}`).join('\n\n') : '';
}
