import translations from 'translations:messages';
import type { Message } from '../../wasm/types.ts';
import { section } from './language.ts';
import type english from './languages/en/messages.ts';

const messageWords = section<typeof english>(translations);

/** One of the core's messages in `language`, led by its place. English where it has no sentence. */
export function translate(message: Message, language: string): string {
  const { place, sentences } = messageWords(language);
  const sentence = sentences[message.code];
  if (!sentence) return message.message;
  return (
    place(message) + sentence.replace(/\{(\w+)\}/g, (gap, name) => message.params[name] ?? gap)
  );
}
