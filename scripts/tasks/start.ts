import { parseArgs } from 'node:util';
import { note, TaskError } from '../support/process.ts';
import { listen, staticFiles } from '../support/server.ts';
import build from './build.ts';

const USUAL_PORT = 5525;

/** Builds the site and serves it on loopback: at `--port` or `PORT`, else wherever there is room. */
export default async function start(args: string[]) {
  const { values } = parseArgs({ args, options: { port: { type: 'string' } } });
  const port = values.port ?? process.env.PORT;
  await build(['site']);
  const files = staticFiles('build/site');
  const server = await (port
    ? listen(files, Number(port))
    : listen(files, USUAL_PORT).catch(() => listen(files))
  ).catch((error) => {
    throw new TaskError(`Cannot serve on port ${port}: ${error.message}`);
  });
  console.log(`\nThe page is at ${server.origin}/`);
  note('Press Ctrl-C to stop.');
}
