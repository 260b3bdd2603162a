/**
 * The inline script after this one adds a missing slash to the page's address. That this one was
 * found shows that none is missing, so it removes the other before a strict policy can refuse it.
 */
new MutationObserver((_, observer) => {
  const repair = document.getElementById('add-slash');
  repair?.remove();
  if (repair) observer.disconnect();
}).observe(document.head, { childList: true });
