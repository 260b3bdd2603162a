import translations from 'translations:search';
import type { Reading } from '../../../wasm/types.ts';
import type { ConfigureDetail } from '../../element/events.ts';
import { section } from '../../i18n/language.ts';
import type english from '../../i18n/languages/en/search.ts';
import type { Scene } from '../../views/scene.ts';
import type { Choice } from '../strategy.ts';

export type SearchWords = typeof english;
export const searchWords = section<typeof english>(translations);

/** All that the parts of the search view are functions of, beside the search itself. */
export interface Stage {
  scene: Scene;
  words: SearchWords;
  puzzle: Reading;
  choice: Choice;
  maxMoves: number | undefined;
  /** Changes the element's attributes. */
  configure(changes: ConfigureDetail): void;
}
