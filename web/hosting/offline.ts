/** Registers the service worker that lies beside this script, once the page has what it needs. */
const { src } = document.currentScript as HTMLScriptElement;

addEventListener('load', async () => {
  try {
    await navigator.serviceWorker.register(new URL('service-worker.js', src));
  } catch {
    // There is none on `file://`, on plain HTTP or in a sandbox. The page works without it.
  }
});
