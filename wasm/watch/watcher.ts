import createModule from '#watch-module';
import { instantiate } from '../instantiate.ts';
import type { OpenSession } from './types.ts';

/** Loads the observed searches from the bytes of knights-watch.wasm. */
export async function createWatcher(binary: BufferSource): Promise<OpenSession> {
  const module = await instantiate(createModule, binary);
  return (subject) => {
    const session = new module.Session();
    for (const [name, value] of Object.entries(subject)) {
      if (value !== undefined) session.set(name, String(value));
    }
    const error = session.open();
    if (error) {
      session.delete();
      return { fault: JSON.parse(error) };
    }
    return {
      aim(aim) {
        if (aim === 'halt') session.halt();
        else if (typeof aim === 'number') session.aimAt(aim);
        else session.aimAtRoundAfter(aim.roundAfter);
      },
      advance: (work) => session.advance(work),
      look: () => JSON.parse(session.look()),
      release: () => session.delete(),
    };
  };
}
