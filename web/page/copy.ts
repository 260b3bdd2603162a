import { html } from 'lit';
import type { Page } from './page.ts';

const NOTICE_MILLISECONDS = 1800;

let notice: { label: string; copied: boolean } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The Clipboard API needs a secure origin and a permission; selecting and copying does not. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement('textarea'), {
    value: text,
    className: 'offstage',
  });
  document.body.append(field);
  field.select();
  const copied = document.execCommand('copy');
  field.remove();
  focused?.focus();
  return copied;
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** Copies `text` in one click, and says for a moment whether that worked. */
export function copyButton(page: Page, label: string, text: string | undefined) {
  const press = async () => {
    if (!text) return;
    notice = { label, copied: await copy(text) };
    page.update();
    clearTimeout(timer);
    timer = setTimeout(() => {
      notice = undefined;
      page.update();
    }, NOTICE_MILLISECONDS);
  };
  const said =
    notice?.label === label && (notice.copied ? page.words.copied : page.words.notCopied);
  return html`<button class="copy" aria-disabled=${!text} @click=${press}>
    ${label}<span aria-live="polite">${said || ''}</span>
  </button>`;
}
