/** The backend for users' bundlers: remote.ts at its first use, so their entry script stays small. */
import { failure } from './errors.ts';
import { type Backend, failedReply } from './protocol.ts';

export const backend: Backend = (receive) => {
  let loading: Promise<ReturnType<Backend>> | undefined;
  return (command) => {
    loading ??= import('./remote.ts').then((remote) => remote.backend(receive));
    loading.then(
      (send) => send(command),
      (error) => {
        loading = undefined;
        if ('kind' in command) receive(failedReply(command, failure('load-failed', error)));
      },
    );
  };
};
