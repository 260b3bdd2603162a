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

/** One export of an import of `translations:NAME`, as a function from a language to its words. */
export const section =
  <Words>(byLanguage: Record<string, Record<string, unknown>>, name: string) =>
  (language: string): Words =>
    byLanguage[chooseLanguage(Object.keys(byLanguage), [language])]?.[name] as Words;

/** A whole number in groups of three. A page's first `toLocaleString` takes longer than most solves. */
export const figure = (count: number | bigint) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const some = (count: number | bigint, noun: string) =>
  `${figure(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
