import translations from 'translations:element';
import { type Sections, section } from './language.ts';

export type ElementWords = Sections['element'];

export const LANGUAGES = Object.keys(translations);
export const elementWords = section<'element'>(translations);
