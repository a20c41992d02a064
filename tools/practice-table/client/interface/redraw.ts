/** Replaces the host's own markup, and keeps the scroll position and the focus of the keyboard. */
export function redraw(content: HTMLElement, nodes: HTMLElement[]): void {
  const controls = () => [...content.querySelectorAll<HTMLElement>("button, input, select, summary")];
  const focused = controls().findIndex((control) => control.matches(":focus"));
  const top = content.querySelector(".directory-list")?.scrollTop;
  content.replaceChildren(...nodes);
  content.querySelector(".directory-list")?.scrollTo({ top });
  controls()[focused]?.focus();
}
