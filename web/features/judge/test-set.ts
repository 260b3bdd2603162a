import type { JudgeFormat } from '../../../wasm/types.ts';
import { run } from '../../solver/client.ts';

export const JUDGE_LIMITS: Record<JudgeFormat, number> = { uva: 10, lightoj: 15, scoi: 15 };

/** The empty square first and last in a row, and in the board, where readers lose a space. */
const EDGES = [/\/\*/, /\*\//, /^\*/, /\*$/];
/** Positions drawn at each distance, among which to find those. */
const POOL = 300;
const PLAIN_CASES = 3;

async function casesAt(moves: number): Promise<string[]> {
  const { positions } = await run('generate', { moves, count: POOL, seed: 1 });
  const edgeCases = EDGES.flatMap(
    (edge) => positions.find((position) => edge.test(position)) ?? [],
  );
  return [...new Set([...positions.slice(0, PLAIN_CASES), ...edgeCases])];
}

/** A judge's input that catches the usual mistakes, with its answers. It is always the same. */
export async function testSet(format: JudgeFormat): Promise<{ input: string; output: string }> {
  const limit = JUDGE_LIMITS[format];
  const cases = await Promise.all([0, 1, 2, limit - 1, limit, limit + 1, limit + 2].map(casesAt));
  const { output: input } = await run('judge-file', { format, input: cases.flat().join('\n') });
  const { output } = await run('judge', { format, input });
  return { input, output };
}
