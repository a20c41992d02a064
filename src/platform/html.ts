import { edition } from "./settings.ts";

export const escapeHtml = (text: string): string => foundry.utils.escapeHTML(text);

export const renderTemplate = (path: string, context: object): Promise<string> =>
  foundry.applications.handlebars.renderTemplate(path, { ...context });

export async function enrich(html: string, owner: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: owner.isOwner, relativeTo: owner };
  const linked = edition().ownsSharedLinks
    ? html
    : await (await import("./edition-links.ts")).linkedWithinEdition(html);
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(linked, options);
}

/** Finds what an event landed on without `instanceof`, which fails in a window that v14 has detached. */
export function closestTo(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<Element> | null)?.closest?.<HTMLElement>(selector) ?? null;
}

/** The second click of a double click. */
export const isRepeatClick = (event: UIEvent): boolean => event.detail > 1;

/**
 * Foundry finds the focused control again through a selector made from its id, and may not escape that. Our ids hold
 * uuids and paths, so the render would fail. Call this after its `_preSyncPartState`.
 */
export function escapeFocus(part: HTMLElement, state: { focus?: string | undefined }): void {
  const id = part.querySelector(":focus")?.id;
  if (id) state.focus = `#${CSS.escape(id)}`;
}
