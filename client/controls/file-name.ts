/** Such as "wildlife-Period-2-answers.csv". Only the letters and digits of a user's text are used. */
export function fileName(parts: readonly (string | null)[], extension: string): string {
  const words = parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${['wildlife', ...words].join('-')}.${extension}`;
}
