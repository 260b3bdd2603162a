import translations from 'translations:element';
import { section } from './language.ts';
import type english from './languages/en/element.ts';

export type ElementWords = typeof english;

export const LANGUAGES = Object.keys(translations);
export const elementWords = section<typeof english>(translations);
