import translations from 'translations:pictures';
import { section } from '../i18n/language.ts';

export const pictureWords = section<'pictures'>(translations);
