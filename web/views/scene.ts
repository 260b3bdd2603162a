import type { Message } from '../../wasm/types.ts';
import type { Game } from '../game/game.ts';
import type { ElementWords } from '../i18n/element-words.ts';

/** All that a view of a game is a function of. */
export interface Scene {
  game: Game;
  language: string;
  words: ElementWords;
  /** One of the core's messages in the reader's language. */
  say(message: Message | undefined): string;
}
