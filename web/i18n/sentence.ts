import type { Message } from '../../wasm/types.ts';

/** A language's sentences for the core's codes, with their `{gaps}`, and how it names a place. */
export interface Catalogue {
  place(message: Message): string;
  sentences: Record<string, string>;
}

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

/** What the core said, in `language`. It speaks English itself, so that needs no `catalogue`. */
export function sentence(message: Message, language: string, catalogue?: Catalogue): string {
  const translated = catalogue?.sentences[message.code]?.replace(
    /\{(\w+)\}/g,
    (gap, name) => message.params[name] ?? gap,
  );
  const text = catalogue && translated ? catalogue.place(message) + translated : message.message;
  return polished(text, message, language);
}
