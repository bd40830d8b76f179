/** Only the letters and digits of a user's text are used. */
export function stemOf(parts: readonly (string | null)[]): string {
  return ['wildlife', ...(parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join('-');
}

/** Such as "wildlife-Period-2-report.html". */
export const fileName = (parts: readonly (string | null)[], extension: string): string =>
  `${stemOf(parts)}.${extension}`;
