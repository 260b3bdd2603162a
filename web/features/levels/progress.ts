/** The reader's bests, and the game under way. */

import { help, isOwnLine, isOwnWin, isWon } from '../../state/game.ts';
import { formatLink, isOpenPuzzle, linkOf, parseLink } from '../../state/link.ts';
import {
  type Action,
  isRead,
  lineOf,
  readPuzzleOf,
  type State,
  showsOf,
  slice,
} from '../../state/state.ts';
import type { Effect } from '../../state/store.ts';
import { keyOf, LEVELS, type Level, type Posed } from './levels.ts';
import {
  type Fields,
  readRecord,
  recordNames,
  savedGame,
  VERSION,
  writeRecord,
} from './records.ts';

export type Best = { moves: number; hints: number };

const BEST = 'best.';
const FORMAT = 'knight-puzzle-progress';

function asBest({ moves, hints }: Fields = {}): Best | undefined {
  const sound = Number.isInteger(moves) && Number.isInteger(hints);
  return sound && Number(moves) > 0 && Number(hints) >= 0 ? ({ moves, hints } as Best) : undefined;
}

const bestAt = (key: string) => asBest(readRecord(BEST + key));
export const bestOf = (puzzle: Posed): Best | undefined => bestAt(keyOf(puzzle));

/** Fewer moves are better, and then less help. It reads afresh, since another tab may have won. */
function offer(key: string, best: Best): void {
  const old = bestAt(key);
  if (!old || (best.moves - old.moves || best.hints - old.hints) < 0) writeRecord(BEST + key, best);
}

/** `perfect` is the fewest moves with no help. */
export function markOf(puzzle: Posed & { moves: number }): 'perfect' | 'solved' | undefined {
  const best = bestOf(puzzle);
  return best && (best.moves <= puzzle.moves && best.hints === 0 ? 'perfect' : 'solved');
}

export const firstUnsolved = (): Level | undefined => LEVELS.find((level) => !bestOf(level));

export function exportProgress(): string {
  const keys = recordNames().flatMap((name) =>
    name.startsWith(BEST) ? name.slice(BEST.length) : [],
  );
  const bests = Object.fromEntries(keys.map((key) => [key, bestAt(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, bests, game: savedGame() }, null, 2);
}

/** Adds an exported file to what is saved, and makes no best worse. */
export function importProgress(text: string): 'imported' | 'notProgress' | 'laterVersion' {
  let file: Fields | null = null;
  try {
    file = JSON.parse(text);
  } catch {
    return 'notProgress';
  }
  if (file?.format !== FORMAT) return 'notProgress';
  if (file.version !== VERSION) return 'laterVersion';
  for (const [key, fields] of Object.entries(file.bests ?? {})) {
    const best = asBest(fields ?? {});
    if (best) offer(key, best);
  }
  if (file.game && !savedGame()) writeRecord('game', { link: file.game });
  return 'imported';
}

export function clearProgress(): void {
  for (const name of recordNames()) writeRecord(name);
}

/** The link of the game on the board. That of a challenge would otherwise leave out its moves. */
function gameLinkOf(state: State): string {
  const { start, moves, step } = lineOf(state);
  const place = { moves: moves.join(), step: step < moves.length ? String(step) : undefined };
  return formatLink({ ...linkOf(state), ...place, position: start, lang: undefined });
}

/** The link of the game, as it was when it was last saved or passed over. */
const lastSeen = slice<{ link?: string }>('lastSeen', 'reader', {});

/** A game that is reloaded or resumed still counts the help that it had. One begun afresh does not. */
function keepHelp(state: State, key: string): Action | undefined {
  const { uses, moved } = help.of(state);
  const record = readRecord('help');
  const saved = record?.key === key && Array.isArray(record.uses) ? record.uses : [];
  if (uses.length === saved.length) return undefined;
  if (uses.length > 0) writeRecord('help', { key, uses });
  else if (moved) writeRecord('help');
  else if (lineOf(state).moves.length > 0) return help.set({ uses: saved });
  return undefined;
}

/** Saves the game after each of the reader's moves, and a win as a best. */
export const savingGames: Effect = ({ state }) => {
  const puzzle = readPuzzleOf(state);
  if (!puzzle || showsOf(state) !== 'game' || state.view || !isRead(state)) return undefined;
  const restoredHelp = keepHelp(state, keyOf(puzzle));
  const link = gameLinkOf(state);
  if (restoredHelp || link === lastSeen.of(state).link) return restoredHelp;

  const { step, moves } = lineOf(state);
  const saved = savedGame();
  const isSaved = saved !== undefined && isOpenPuzzle(state, parseLink(saved, []).link);
  const underWay = step > 0 && !isWon(state);
  // Looking at a puzzle, or at somebody's moves in a link, does not end the game under way.
  if (underWay && isOwnLine(state) && (isSaved || help.of(state).moved)) {
    writeRecord('game', { link });
  } else if (isSaved && !underWay && moves.length > 0) {
    writeRecord('game');
  }
  if (isOwnWin(state) && isOwnLine(state))
    offer(keyOf(puzzle), { moves: step, hints: help.of(state).uses.length });
  return lastSeen.set({ link });
};
