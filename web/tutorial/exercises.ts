/** The exercises that mark themselves, by the id of their figure. */
import type { Assessment } from '../../wasm/assess-types.ts';
import { FACTS } from './facts.ts';

export type Mark = 'waiting' | 'borrowed' | 'inadmissible' | 'weak' | 'passed';

/** The text gives means to one decimal place, so a mean is judged as the reader sees it there. */
const tenths = (mean: number) => Math.round(10 * mean) / 10;

export const EXERCISES: Record<string, (mean: number) => boolean> = {
  mend: (mean) => mean > 12,
  beat: (mean) => tenths(mean) > FACTS.parityMean,
};

/** `assessment` is that of `formula`, once there is one. */
export function markOf(exercise: string, formula: string, assessment?: Assessment): Mark {
  if (/matching|pattern|exact/i.test(formula)) return 'borrowed';
  if (assessment?.admissible === false) return 'inadmissible';
  if (!assessment?.admissible || assessment.positions !== FACTS.positions) return 'waiting';
  return EXERCISES[exercise]?.(assessment.mean) ? 'passed' : 'weak';
}
