import { note, TaskError } from '../support/process.ts';

/** One way to get a tool. It gives nothing where it does not apply, and throws where it fails. */
type Way<T> = () => Promise<T | undefined> | T | undefined;

/** Tries each way in turn. If none works, the error ends with the line that installs the tool. */
export async function firstWay<T>(tool: string, install: string, ways: Way<T>[]): Promise<T> {
  for (const way of ways) {
    try {
      const found = await way();
      if (found !== undefined) return found;
    } catch (error) {
      if (!(error instanceof TaskError)) throw error;
      note(error.message.split('\n').slice(-4).join('\n'));
    }
  }
  throw new TaskError(
    `${tool} is missing and could not be fetched. Install it with:\n  ${install}`,
  );
}

export const installLine = (debian: string, homebrew = debian) =>
  process.platform === 'darwin' ? `brew install ${homebrew}` : `sudo apt-get install ${debian}`;
