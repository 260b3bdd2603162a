import { run, which } from '../support/process.ts';
import { cached, isCached } from './cache.ts';

/** An environment with one conda-forge package (`name=version`), if there is a way to get it. */
export async function fromConda(spec: string): Promise<string | undefined> {
  const name = `conda-${spec.replace('=', '-')}`;
  const client = which('micromamba', 'mamba', 'conda');
  if (!client && !isCached(name)) return undefined;
  return cached(name, (folder) => {
    const args = [
      'create',
      '--yes',
      '--prefix',
      folder,
      '--override-channels',
      '-c',
      'conda-forge',
    ];
    return run(client ?? 'micromamba', [...args, spec], { quiet: true });
  });
}
