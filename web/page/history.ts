/** Keeps the browser's address and history in step with a store. */
import { LANGUAGES } from '../i18n/element-words.ts';
import { formatLink, isOpenPuzzle, linkOf, openLink, parseLink } from '../state/link.ts';
import { CHOSEN, differing } from '../state/settings.ts';
import { type State, settingsOf, slice } from '../state/state.ts';
import type { Store } from '../state/store.ts';

/** Browsers ration changes to the history, and hold up links too once the ration is spent. */
const RATION = { writes: 25, milliseconds: 10_000 };
const RETRY_MILLISECONDS = 500;

/** The first part of the address that the page did not know. */
export const addressNotice = slice<{ unknown?: string | undefined }>('address', 'puzzle', {});

/** Whether the reader went somewhere new, which deserves an entry in the history. A move does not. */
function isNavigation(before: State, after: State): boolean {
  const names = CHOSEN.filter((name) => name !== 'lang');
  const justRead = !before.reading && after.reading;
  const chosen = differing(settingsOf(before), settingsOf(after), names).length > 0;
  return !justRead && (chosen || before.view !== after.view);
}

/** A new visit to the bare address opens `resumed`, if there is such a link. */
export function followHistory(store: Store, resumed: string | undefined): void {
  /** The hash as the page last read or wrote it. */
  let known = '';
  let opening = false;
  let pushOwed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writeTimes: number[] = [];
  /** How far each entry was scrolled. The browser would restore that before the screen is drawn. */
  const scrolls = new Map<number, number>();
  let entry = 0;

  function write(): void {
    clearTimeout(timer);
    // The reader has followed a link or gone back, and `hashchange` is still on its way.
    if (location.hash !== known) return;
    const hash = formatLink(linkOf(store.state));
    const written = () => (location.hash || '#') === hash;
    writeTimes = writeTimes.filter((time) => time > Date.now() - RATION.milliseconds);
    const spaced = Date.now() - (writeTimes.at(-1) ?? 0) >= RETRY_MILLISECONDS;
    if (!written() && (pushOwed || spaced || writeTimes.length < RATION.writes)) {
      writeTimes.push(Date.now());
      if (pushOwed) entry = Math.random();
      attempt(() => history[pushOwed ? 'pushState' : 'replaceState'](entry, '', hash));
      scrolls.set(entry, scrollY);
    }
    known = location.hash;
    if (written()) pushOwed = false;
    else timer = setTimeout(write, RETRY_MILLISECONDS);
  }

  function open(): void {
    clearTimeout(timer);
    [known, pushOwed] = [location.hash, false];
    const { link, unknown } = parseLink(known, LANGUAGES);
    const elsewhere = link.view !== linkOf(store.state).view || !isOpenPuzzle(store.state, link);
    opening = true;
    store.dispatch(openLink(link), addressNotice.set({ unknown }));
    opening = false;

    const top = history.state ? scrolls.get(history.state) : elsewhere && entry ? 0 : undefined;
    entry = history.state ?? Math.random();
    if (!history.state) attempt(() => history.replaceState(entry, ''));
    scrolls.set(entry, top ?? scrollY);
    if (top !== undefined) requestAnimationFrame(() => scrollTo(0, top));
  }

  store.subscribe((before, after) => {
    if (opening || before === after) return;
    if (formatLink(linkOf(before)) === formatLink(linkOf(after))) return;
    pushOwed ||= isNavigation(before, after);
    write();
  });
  addEventListener('scroll', () => location.hash === known && scrolls.set(entry, scrollY));
  addEventListener('hashchange', open);
  if (resumed && !location.hash && !history.state) {
    attempt(() => history.replaceState(null, '', resumed));
  }
  open();
}

/** Some browsers refuse a change to the history by throwing, and others in silence. */
function attempt(change: () => void): void {
  try {
    change();
  } catch {
    // The caller sees that the address has not changed.
  }
}
