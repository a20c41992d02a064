/** `@Roll[brawn 2t]`, `@Pool[4d Ram burning]` and the links that features add, each with an optional `{label}`. */
import { fromFeatures } from "../../feature.ts";
import { closestTo, isRepeatClick } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

export interface LinkKind {
  icon: string;
  follow(text: string, label: string, event: MouseEvent): Promise<unknown>;
  /** What stands in a journal for a link that has no label, where that is more than the link. */
  embed?(text: string, link: (label: string) => HTMLElement): Promise<HTMLElement>;
  /** It is put on a window by code, and cannot be typed. */
  isUntyped?: boolean;
}

const linkKinds = (): Record<string, LinkKind> => ({
  roll: { icon: "fa-dice", follow: async (...link) => (await import("./dice-links.ts")).followRoll(...link) },
  pool: { icon: "fa-cubes-stacked", follow: async (text) => (await import("./dice-links.ts")).followPool(text) },
  adventure: {
    icon: "fa-file-import",
    follow: async (text) => (await import("../campaign/start-adventure.ts")).startAdventure(text),
  },
  ...fromFeatures(({ links }) => links),
});

export const followLinkTo = (kind: string, text: string, label: string, event: MouseEvent): unknown =>
  linkKinds()[kind]?.follow(text, label, event);

export function registerEnrichers(): void {
  const kinds = linkKinds();
  const words = Object.keys(kinds).filter((kind) => !kinds[kind]?.isUntyped);
  // The types lack `id`, without which `onRender` is never called.
  const config: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string } = {
    id: `${SYSTEM_ID}.link`,
    pattern: new RegExp(String.raw`@(${words.join("|")})\[([^\]]+)\](?:\{([^}]+)\})?`, "gi"),
    async enricher([, typed = "", text = "", label = ""]) {
      const kind = typed.toLowerCase();
      const link = (shown: string): HTMLElement => linkElement(kind, text, shown);
      return (label ? undefined : await kinds[kind]?.embed?.(text, link)) ?? link(label);
    },
    onRender: listenToLinks,
  };
  CONFIG.TextEditor.enrichers.push(config);
}

export function listenToLinks(element: HTMLElement): void {
  element.onclick = followLink;
  element.onkeydown = (event) => {
    if (event.key === "Enter") closestTo(event, "[data-follow]")?.click();
  };
}

/** Foundry takes `data-link` for its own links to documents, so these go by another name. */
export function linkElement(kind: string, text: string, label: string): HTMLElement {
  const icon = Object.assign(document.createElement("i"), {
    className: `fa-solid ${linkKinds()[kind]?.icon ?? ""}`,
    ariaHidden: "true",
  });
  const link = Object.assign(document.createElement("a"), {
    className: `${SYSTEM_ID} gw-link`,
    role: "button",
    tabIndex: 0,
  });
  Object.assign(link.dataset, { follow: kind, text, label });
  link.append(icon, label || text);
  return link;
}

function followLink(event: MouseEvent): void {
  const { follow = "", text = "", label = "" } = closestTo(event, "[data-follow]")?.dataset ?? {};
  if (!isRepeatClick(event)) void attempt(() => followLinkTo(follow, text, label, event));
}
