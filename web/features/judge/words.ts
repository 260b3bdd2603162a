import translations from 'translations:judge';
import { section } from '../../i18n/language.ts';
import type english from '../../i18n/languages/en/judge.ts';

export const judgeWords = section<typeof english>(translations);
