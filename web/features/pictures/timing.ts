/** When each step of an animation shows. All times are in milliseconds. */
import { routeOf } from '../../state/position.ts';
import { JUMP_SHARE, MILLISECONDS_A_MOVE } from '../../state/store.ts';
import type { Span } from './picture.ts';
import { widthOf } from './wrap.ts';

export const JUMP = MILLISECONDS_A_MOVE * JUMP_SHARE;
const FIRST_REST = 1200;
const REST = MILLISECONDS_A_MOVE - JUMP;
const LAST_REST = 2000;
/** The time to read one em of a comment, which is two letters or one Chinese character. */
const READING_AN_EM = 120;
const LONGEST_READING = 20_000;

export const airtimeOf = (move: string): number => JUMP * (routeOf(move).length - 1);

/** The span of each step, from the takeoff of its move to that of the next, and the loop's length. */
export function timingOf(moves: readonly string[], comments: readonly string[]) {
  let time = 0;
  const stays = [FIRST_REST, ...moves.map((move) => airtimeOf(move) + REST)];
  const spans = stays.map((stay, step): Span => {
    const from = time;
    const reading = Math.ceil(widthOf(comments[step] ?? '')) * READING_AN_EM;
    time += stay + Math.min(reading, LONGEST_READING);
    return [from, step === moves.length ? Infinity : time];
  });
  return { spans, duration: time + LAST_REST };
}
