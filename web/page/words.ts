import translations from 'translations:page';
import { section } from '../i18n/language.ts';
import type english from '../i18n/languages/en/page.ts';

export const pageWords = section<typeof english>(translations);
