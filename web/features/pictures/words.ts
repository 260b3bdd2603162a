import translations from 'translations:pictures';
import { section } from '../../i18n/language.ts';
import type english from '../../i18n/languages/en/pictures.ts';

export const pictureWords = section<typeof english>(translations);
