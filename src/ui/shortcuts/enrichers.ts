/** `@Roll[brawn 2t]`, `@Pool[4d Ram burning]`, `@Crucible[key]` and `@Ritual[name]`, each with an optional `{label}`. */
import { closestTo, isRepeatClick } from "../../platform/html.ts";
import { onDemand } from "../../platform/on-demand.ts";
import { attempt } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { startAdventure } from "../campaign/open.ts";

interface LinkKind {
  icon: string;
  follow(text: string, label: string, event: MouseEvent): Promise<unknown>;
}

const { followPool, followRoll } = onDemand(() => import("./dice-links.ts"));

const LINKS: Record<string, LinkKind> = {
  roll: { icon: "fa-dice", follow: followRoll },
  pool: { icon: "fa-cubes-stacked", follow: followPool },
  crucible: {
    icon: "fa-flask",
    follow: async (key) => (await import("../../operations/magic/crucibles.ts")).rollCrucible(key),
  },
  adventure: { icon: "fa-file-import", follow: startAdventure },
  ritual: {
    icon: "fa-anchor",
    follow: async (text) => (await import("../dialogs/ritual-dialog.ts")).followRitualLink(text),
  },
};

/** Besides those, the link on a table's own sheet. */
const ALL_LINKS: Record<string, LinkKind> = {
  ...LINKS,
  table: {
    icon: "fa-flask",
    follow: async (uuid) => (await import("../crucibles/choose-crucible.ts")).rollTableAt(uuid),
  },
};

export function registerEnrichers(): void {
  // The types lack `id`, without which `onRender` is never called.
  const config: (typeof CONFIG.TextEditor.enrichers)[number] & { id: string } = {
    id: `${SYSTEM_ID}.link`,
    pattern: new RegExp(String.raw`@(${Object.keys(LINKS).join("|")})\[([^\]]+)\](?:\{([^}]+)\})?`, "gi"),
    async enricher([, typed = "", text = "", label = ""]) {
      const kind = typed.toLowerCase();
      if (kind !== "crucible" || label) return linkElement(kind, text, label);
      return (await import("../crucibles/embed.ts")).embedCrucible(text, (name) => linkElement(kind, text, name));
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
    className: `fa-solid ${ALL_LINKS[kind]?.icon ?? ""}`,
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
  if (!isRepeatClick(event)) void attempt(() => ALL_LINKS[follow]?.follow(text, label, event));
}
