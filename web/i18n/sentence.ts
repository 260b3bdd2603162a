import type { Explained, Message } from '../../wasm/types.ts';

type Translate = (message: Message, language: string) => string;

const inEnglish: Translate = ({ message }) => message;
let translate: Translate | undefined;

const SINGULAR_VERBS: Record<string, string> = {
  ' are': ' is',
  ' were': ' was',
  ' need': ' needs',
};

/** Turns "2 white knight(s)" into "2 white knights", and "1 case(s) were" into "1 case was". */
const inflected = (text: string) =>
  text.replace(/(\d+)([a-z ]+)\(s\)( are| were| need)?/g, (_, count, noun, verb = '') =>
    count === '1' ? `1${noun}${SINGULAR_VERBS[verb] ?? ''}` : `${count}${noun}s${verb}`,
  );

/** A message of the core's as prose: inflected, with grouped digits, and led by a capital. */
function polished(text: string, { params }: Message, language: string): string {
  // A quoted line, such as a judge's "7 move(s)", must stay as it is.
  const quotes = Object.values(params).some((value) => value.includes('(s)'));
  const prose = (quotes ? text : inflected(text)).replace(/\d{4,}/g, (digits) =>
    [params.count, params.limit].includes(digits)
      ? BigInt(digits).toLocaleString(language)
      : digits,
  );
  const beginsWithName = /^[a-h]\d/.test(text) || text.startsWith(`${params.name} `);
  return beginsWithName ? prose : prose.replace(/^[a-z]/, (first) => first.toUpperCase());
}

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
  if (known) return polished(known(message, language), message, language);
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
