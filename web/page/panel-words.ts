import translations from 'translations:panels';
import { section } from '../i18n/language.ts';
import type english from '../i18n/languages/en/panels.ts';

export const panelWords = section<typeof english>(translations);
