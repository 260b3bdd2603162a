/** What an element learns from the page around it: the language, and whether it is in sight. */
import { LANGUAGES } from '../i18n/element-words.ts';
import { chooseLanguage } from '../i18n/language.ts';
import type { Store } from '../state/store.ts';

/** The language of the text around `element`, through shadow roots, or else the browser's. */
export function languageOf(element: Element): string {
  const tag = element.closest('[lang]:not([lang=""])')?.getAttribute('lang');
  if (tag) return chooseLanguage(LANGUAGES, [tag]);
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host instanceof Element
    ? languageOf(host)
    : chooseLanguage(LANGUAGES, navigator.languages);
}

/** Keeps `store` told about the surroundings of `element`, until the function returned is called. */
export function watchSurroundings(element: Element, store: Store): () => void {
  const sight = new IntersectionObserver((entries) =>
    store.setPresence(entries.at(-1)?.isIntersecting ? 'visible' : 'hidden'),
  );
  const language = new MutationObserver(store.redraw);
  sight.observe(element);
  language.observe(element.ownerDocument, { attributeFilter: ['lang'], subtree: true });
  return () => {
    sight.disconnect();
    language.disconnect();
  };
}
