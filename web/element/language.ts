import { LANGUAGES } from '../i18n/element-words.ts';
import { chooseLanguage } from '../i18n/language.ts';

/** The language of the text around `element`, through shadow roots, or else the browser's. */
export function languageOf(element: Element): string {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  if (tag) return chooseLanguage(LANGUAGES, [tag]);
  const root = element.getRootNode();
  return root instanceof ShadowRoot
    ? languageOf(root.host)
    : chooseLanguage(LANGUAGES, navigator.languages);
}
