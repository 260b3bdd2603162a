/** A message to oneself lets other events in, without the delay that browsers add to timers. */
export function createPause(): () => Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resume) => {
      port1.onmessage = () => resume();
      port2.postMessage(0);
    });
}
