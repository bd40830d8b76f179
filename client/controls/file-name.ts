/** Builds a file name without an extension, using only the letters and digits of `parts`. */
export function stemOf(parts: readonly (string | null)[]): string {
  return ['wildlife', ...(parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])].join('-');
}

/** Builds a file name such as "wildlife-Period-2-report.html". */
export const fileName = (parts: readonly (string | null)[], extension: string): string =>
  `${stemOf(parts)}.${extension}`;
