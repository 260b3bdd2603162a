/** The sentence that gives a small puzzle's length under the other rules. */
import translations from 'translations:counts';
import type { Feature, Scene } from '../../board/scene.ts';
import { section } from '../../i18n/language.ts';
import type english from '../../i18n/languages/en/counts.ts';
import { OtherCounts } from './counts.ts';

const countWords = section<typeof english>(translations);

function view({ store, language }: Scene): string {
  const words = countWords(language);
  const parts = store
    .effect(OtherCounts)
    .counts.map(([rules, count]) => words.countBy[rules](count));
  return parts.length > 1 ? words.counts(parts) : '';
}

export default { view } satisfies Feature;
