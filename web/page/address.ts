/** The page's state, as it stands after the `#`. */

/** These go to the element as attributes, and it judges their values. */
export const BOARD_KEYS = [
  'position',
  'goal',
  'mode',
  'moves',
  'step',
  'algorithm',
  'heuristic',
  'max-moves',
  'experiment',
] as const;
export const VIEWS = ['graph', 'classics', 'judge'] as const;
const KEYS = [...BOARD_KEYS, 'view', 'lang'] as const;

/** Far more than any puzzle or game needs. Browsers refuse an address of megabytes. */
const LONGEST_VALUE = 20_000;

export type View = (typeof VIEWS)[number];
export type Address = { [Key in (typeof BOARD_KEYS)[number] | 'lang']?: string | undefined } & {
  view?: View | undefined;
};

/** The parts that the page knows, and the text of the first one that it does not. */
export function parseAddress(
  hash: string,
  languages: string[],
): { address: Address; unknown: string | undefined } {
  const address: Record<string, string> = {};
  let unknown: string | undefined;
  for (const [key, value] of new URLSearchParams(hash.slice(1))) {
    const known =
      (KEYS as readonly string[]).includes(key) &&
      (key !== 'view' || (VIEWS as readonly string[]).includes(value)) &&
      (key !== 'lang' ||
        languages.some((tag) => tag.slice(0, 2) === value.slice(0, 2).toLowerCase()));
    if (known) address[key] = value;
    else unknown ??= (value ? `${key}=${value}` : key).slice(0, 60);
  }
  return { address, unknown };
}

export function formatAddress(address: Address): string {
  const parts = KEYS.flatMap((key) =>
    address[key] ? [[key, address[key].slice(0, LONGEST_VALUE)]] : [],
  );
  return `#${String(new URLSearchParams(parts)).replaceAll('%2F', '/').replaceAll('%2C', ',')}`;
}

/** The hash as the page last read or wrote it. */
let known = '';
let retry: ReturnType<typeof setTimeout> | undefined;

export function readHash(): string {
  clearTimeout(retry);
  known = location.hash;
  return known;
}

/** Browsers ration changes to the history, some by throwing, so a refused one is tried again. */
export function writeAddress(address: Address, how: 'pushState' | 'replaceState'): void {
  clearTimeout(retry);
  // The reader has followed a link or gone back, and `hashchange` is still on its way.
  if (location.hash !== known) return;
  const hash = formatAddress(address);
  const written = () => (location.hash || '#') === hash;
  try {
    if (!written()) history[how](null, '', hash);
  } catch {
    // Seen below, as a silent refusal is.
  }
  known = location.hash;
  if (!written()) retry = setTimeout(() => writeAddress(address, how), 1000);
}
