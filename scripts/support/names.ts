import { TaskError } from './process.ts';

/** The names given on the command line, in the order of `known`, or the usual ones if none were. */
export function chosen<Name extends string>(args: string[], known: Name[], usual = known): Name[] {
  const unknown = args.find((arg) => !known.some((name) => name === arg));
  if (unknown) throw new TaskError(`Unknown name "${unknown}". Choose from: ${known.join(', ')}.`);
  return args.length > 0 ? known.filter((name) => args.includes(name)) : usual;
}
