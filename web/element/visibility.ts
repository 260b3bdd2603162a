const listeners = new WeakMap<Element, (visible: boolean) => void>();
let observer: IntersectionObserver | undefined;

/** Tells `listener` whenever `element` comes into sight or leaves it. One observer serves all. */
export function watchVisibility(element: Element, listener: (visible: boolean) => void): void {
  observer ??= new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) listeners.get(target)?.(isIntersecting);
  });
  listeners.set(element, listener);
  observer.observe(element);
}

export function stopWatching(element: Element): void {
  listeners.delete(element);
  observer?.unobserve(element);
}
