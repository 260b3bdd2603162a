/**
 * What the browser keeps between visits. Each record has its own key and its own format version,
 * so two tabs never rewrite each other's records, and damage to one spoils no other.
 */

const PREFIX = 'knight-puzzle.saved.';
export const VERSION = 1;

export type Fields = Record<string, unknown>;

/** Records that the browser would not take. They last as long as the page. */
const unsaved = new Map<string, Fields | undefined>();

export const hasUnsaved = (): boolean => [...unsaved.values()].some(Boolean);

/** Storage may be denied, full or damaged, and each of these throws. */
function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const stored = (name: string): Fields | undefined =>
  attempt(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));

/** The record, unless it is missing, damaged or in another version's format. */
export function readRecord(name: string): Fields | undefined {
  const record = unsaved.has(name) ? unsaved.get(name) : stored(name);
  return record?.version === VERSION ? record : undefined;
}

/** Saves a record, or with no `fields` removes it. What a later version wrote is left as it is. */
export function writeRecord(name: string, fields?: Fields): void {
  const record = fields && { ...fields, version: VERSION };
  unsaved.set(name, record);
  if (Number(stored(name)?.version) > VERSION) return;
  attempt(() => {
    if (record) localStorage.setItem(PREFIX + name, JSON.stringify(record));
    else localStorage.removeItem(PREFIX + name);
    unsaved.delete(name);
  });
}

export function recordNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...unsaved.keys()])];
}

/** The link of the game under way, if there is one. */
export function savedGame(): string | undefined {
  const link = readRecord('game')?.link;
  return typeof link === 'string' && link.startsWith('#') ? link : undefined;
}
