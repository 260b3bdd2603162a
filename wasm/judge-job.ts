/** Passes a judge's files through the module in pieces, so that it never holds one whole. */
import type { Job } from './engine.ts';
import type { JudgeCase } from './judge-types.ts';
import type { Kind, Outcome, Takes } from './types.ts';

const PIECE_BYTES = 32_768;

type Part = { wants?: 'input' | 'output'; output?: string; cases?: JudgeCase[] };

const bytesOf = (file: unknown) =>
  file instanceof Uint8Array ? file : new TextEncoder().encode(String(file ?? ''));

/** judge_requests.cpp describes the exchange. A job of any other kind is started as it is. */
export function startInPieces<K extends Kind>(
  kind: K,
  request: Takes<K>,
  start: (settings: Takes<K>) => Job<K>,
): Job<K> {
  if (kind !== 'judge' && kind !== 'compare') return start(request);
  const { input, output, ...rest } = request as Takes<'compare'>;
  const settings = { ...rest, ...(output !== undefined && { hasOutput: true }) } as Takes<K>;
  const job = start(settings);
  const unread = { input: bytesOf(input), output: bytesOf(output) };
  const bytesLeft = () => unread.input.length + unread.output.length;
  const size = bytesLeft();
  let printed = '';
  const cases: JudgeCase[] = [];
  let outcome: Outcome<K>;

  function advance(work: number): boolean {
    if (!job.advance(work)) return false;
    outcome = job.outcome();
    const part = ('value' in outcome ? outcome.value : outcome.fault) as Part;
    if (part.output !== undefined) part.output = printed += part.output;
    for (const each of part.cases ?? []) cases.push(each);
    part.cases &&= cases;
    if (!part.wants) return true;
    const file = unread[part.wants];
    unread[part.wants] = file.subarray(PIECE_BYTES);
    job.resume({ ...settings, piece: file.subarray(0, PIECE_BYTES) });
    return false;
  }

  return {
    advance,
    progress: () => ({ ...job.progress(), fraction: 1 - bytesLeft() / (size || 1) }),
    outcome: () => outcome,
    resume: () => false,
    release: job.release,
  };
}
