import type { Explained, Message } from '../../wasm/types.ts';

type Translate = (message: Message, language: string) => string;

const inEnglish: Translate = ({ message }) => message;
let translate: Translate | undefined;

/**
 * What the core said, in `language`. The core speaks English, so the other catalogues load only
 * when one is needed: until then the sentence is empty, and `onLoad` says when to ask again.
 */
export function sentence(
  message: Message | undefined,
  language: string,
  onLoad: () => void,
): string {
  if (!message) return '';
  const known = language === 'en' ? inEnglish : translate;
  if (known) return known(message, language).replace(/^[a-z]/, (first) => first.toUpperCase());
  import('./translate.ts')
    .then(
      (loaded) => loaded.translate,
      () => inEnglish,
    )
    .then((loaded) => {
      translate = loaded;
      onLoad();
    });
  return '';
}

/** Why an answer is `unsolvable` or `undecided`, as a message. */
export const reasonOf = ({ reason, cause }: Explained): Message | undefined =>
  reason ? { code: '', params: {}, ...cause, message: reason } : undefined;
