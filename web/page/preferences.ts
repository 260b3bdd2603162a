type Name = 'language' | 'theme';

/** Storage may be denied. Choices then last as long as the page. */
const chosen = new Map<Name, string>();

export function preference(name: Name): string | undefined {
  try {
    return chosen.get(name) ?? localStorage.getItem(`knight-puzzle.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: Name, value: string): void {
  chosen.set(name, value);
  try {
    localStorage.setItem(`knight-puzzle.${name}`, value);
  } catch {
    // `chosen` has it.
  }
}

/** The languages to try in turn: the address's, the last one chosen, then the browser's. */
export const wantedLanguages = (asked: string | null | undefined): string[] =>
  [asked ?? preference('language') ?? [], navigator.languages].flat();

export const systemDarkness = matchMedia('(prefers-color-scheme: dark)');

/** Gives the document the chosen theme, or else the system's. Returns whether it is dark. */
export function showTheme(): boolean {
  const theme = preference('theme');
  const dark = theme ? theme === 'dark' : systemDarkness.matches;
  document.documentElement.dataset.theme = dark ? 'dark' : 'light';
  return dark;
}
