/** The package's functions. They run in a worker in browsers, and directly in Node. */
import type {
  Analysis,
  Budget,
  Census,
  GenerateSettings,
  JudgeFormat,
  JudgeResult,
  Message,
  PuzzleSettings,
  SolveResult,
  SolveSettings,
} from '../wasm/types.ts';
import { type Control, run } from './solver/client.ts';

export type {
  Algorithm,
  Analysis,
  Census,
  Heuristic,
  JudgeCase,
  JudgeFormat,
  JudgeResult,
  Message,
  Progress,
  SolveResult,
  Status,
} from '../wasm/types.ts';
export { PuzzleError } from './solver/puzzle-error.ts';

export interface SolveOptions extends SolveSettings, Control {}
export interface PuzzleOptions extends PuzzleSettings, Control {}
export interface JudgeOptions extends Budget, Control {
  /** Also list each case, with its true distance even past the judge's limit. */
  cases?: boolean | undefined;
}
export interface GenerateOptions extends GenerateSettings, Control {
  /** Told when fewer positions exist than `count` asks for. */
  onWarning?: ((warning: Message) => void) | undefined;
}

/** Finds a shortest solution. */
export async function solve(position: string, options: SolveOptions = {}): Promise<SolveResult> {
  const { signal, onProgress, ...settings } = options;
  return run('solve', { ...settings, position }, options);
}

/** Finds the distance, the distance after each legal move, and the number of shortest solutions. */
export async function analyze(position: string, options: PuzzleOptions = {}): Promise<Analysis> {
  const { signal, onProgress, ...settings } = options;
  return run('analyze', { ...settings, position }, options);
}

/** Answers an online judge's input file, byte for byte as that judge expects. */
export async function judge(
  format: JudgeFormat,
  input: string | Uint8Array,
  options: JudgeOptions = {},
): Promise<JudgeResult> {
  const { signal, onProgress, ...settings } = options;
  return run('judge', { ...settings, format, input }, options);
}

/** Draws distinct positions that need exactly `moves` moves. A seed always gives the same ones. */
export async function generate(options: GenerateOptions): Promise<string[]> {
  const { signal, onProgress, onWarning, ...settings } = { ...options };
  const { positions, warnings = [] } = await run('generate', settings, options);
  for (const warning of warnings) onWarning?.(warning);
  return positions;
}

/** Counts the positions at each distance from the goal. */
export async function census(options: PuzzleOptions = {}): Promise<Census> {
  const { signal, onProgress, ...settings } = options;
  return run('census', settings, options);
}
