const carried = new WeakMap<HTMLElement, Set<string>>();

/**
 * Gives a window the styles that load with it. They are kept inside it, so that they follow it to another browser window.
 * The layer is the one that Foundry puts a system's own style sheet in.
 */
export function carryStyles(window: HTMLElement, css: string): void {
  const known = carried.get(window) ?? new Set();
  if (known.has(css)) return;
  carried.set(window, known.add(css));
  window.append(Object.assign(document.createElement("style"), { textContent: `@layer system {${css}}` }));
}
