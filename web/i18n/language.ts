const primary = (tag: string) => tag.toLowerCase().split('-')[0];

/** The first of `wanted` that is `available`, exactly or by its primary tag; otherwise English. */
export function chooseLanguage(available: string[], wanted: readonly string[]): string {
  for (const tag of wanted) {
    const match =
      available.find((candidate) => candidate === tag) ??
      available.find((candidate) => primary(candidate) === primary(tag));
    if (match) return match;
  }
  return 'en';
}

/** Gives a type to an import of `translations:NAME`, as a function from a language to its words. */
export const section =
  <Words>(byLanguage: Record<string, unknown>) =>
  (language: string): Words =>
    byLanguage[chooseLanguage(Object.keys(byLanguage), [language])] as Words;
