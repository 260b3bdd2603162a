/**
 * Printing cannot wait for a worker, so boards that are out of sight get ready beforehand. Each is
 * read at once, which is all that an exercise needs. For their searches they take turns while the page
 * is idle, and an effect does only a small amount of work in one: see `State.presence`.
 */

import { setPresence } from '../state/actions.ts';
import { errorOf, isRead, notesSourceOf, type State } from '../state/state.ts';
import type { Store } from '../state/store.ts';
import { isShown } from '../ui/controls.ts';

/** The page's own loading comes first. */
const FIRST_WAIT_MILLISECONDS = 1000;
/** Work is bounded by its effect. This only ends a turn whose files never come. */
const LONGEST_TURN_MILLISECONDS = 20_000;
const POLL_MILLISECONDS = 20;

const waiting = new Map<Store, Element>();
let working = false;

const sleep = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Safari has no `requestIdleCallback`. */
const idle = () => new Promise((resume) => (globalThis.requestIdleCallback ?? setTimeout)(resume));

const isDrawable = (state: State) =>
  errorOf(state) ||
  (isRead(state) && [undefined, state.notes?.source].includes(notesSourceOf(state)));

/** Wakes a board for as long as it takes to read it. Then it waits for its turn. */
function readAtOnce(element: Element, store: Store): void {
  const stop = store.subscribe((_, state) => {
    if (state.presence === 'idle' && !isDrawable(state)) return;
    stop();
    if (state.presence !== 'idle') return;
    store.dispatch(setPresence('hidden'));
    prepareForPrint(element, store);
  });
  store.dispatch(setPresence('idle'));
}

async function takeTurn(store: Store): Promise<void> {
  const isIdle = () => store.state.presence === 'idle';
  store.dispatch(setPresence('idle'));
  for (let left = LONGEST_TURN_MILLISECONDS; left > 0 && isIdle(); left -= POLL_MILLISECONDS) {
    await sleep(POLL_MILLISECONDS);
    if (!store.queries.busy) break;
  }
  if (isIdle()) store.dispatch(setPresence('hidden'));
}

async function work(): Promise<void> {
  working = true;
  await sleep(FIRST_WAIT_MILLISECONDS);
  while (waiting.size > 0) {
    await idle();
    const [[store, board] = []] = waiting;
    if (!store) continue;
    waiting.delete(store);
    // A board that has no box will not be printed either.
    if (store.state.presence === 'hidden' && board && isShown(board)) await takeTurn(store);
  }
  working = false;
}

export function prepareForPrint(element: Element, store: Store): void {
  if (store.state.presence !== 'hidden') return;
  if (!isDrawable(store.state)) {
    readAtOnce(element, store);
    return;
  }
  waiting.set(store, element);
  if (!working) work();
}

export const forgetForPrint = (store: Store) => waiting.delete(store);
