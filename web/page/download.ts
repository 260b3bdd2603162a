/** Hands the reader a file to save. */
export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(
    typeof content === 'string' ? new Blob([content], { type: 'text/plain' }) : content,
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser reads the address after the click returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
