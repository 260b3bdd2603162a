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
