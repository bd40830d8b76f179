/** Makes the browser download `contents` as a file. */
export function save(name: string, contents: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
