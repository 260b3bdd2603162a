import type { OpenSession } from './types.ts';
import type { WatchModule } from './watch-module.d.ts';

/** Gives types to the module's one handle. */
export function sessionsOf(module: WatchModule): OpenSession {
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
