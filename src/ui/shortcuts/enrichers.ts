/** `@Roll[brawn 2t]`, `@Pool[4d Ram burning]`, `@Crucible[key]` and `@Ritual[name]`, each with an optional `{label}`. */
import { readShorthand } from "../../convert/dice-shorthand.ts";
import { myCharacters } from "../../data/actors/character.ts";
import { worldChallenges } from "../../data/items/challenge.ts";
import { rollLoosePool, rollPool, startPools, rollShorthand } from "../../operations/on-demand.ts";
import { closestTo, isRepeatClick } from "../../platform/html.ts";
import { attempt, Refusal } from "../../platform/refusal.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { STATS } from "../../rules/character/stats.ts";
import { startAdventure } from "../campaign/open.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { openCallDialog, poolsTypedAs } from "../on-demand.ts";

interface LinkKind {
  icon: string;
  follow(text: string, label: string, event: MouseEvent): Promise<unknown>;
}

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

/** A stat is called for by a GM and rolled by a player. Plain dice are rolled by whoever clicks. */
async function followRoll(text: string, label: string, event: MouseEvent): Promise<unknown> {
  const shorthand = readShorthand(text);
  if (shorthand) return rollShorthand({ shorthand, flavor: label });

  const [, name, isDefense, count = "0"] =
    /^\s*([a-z]+)(\s+defense)?(?:\s*\+?(\d+)\s*t)?\s*$/.exec(text.toLowerCase()) ?? [];
  const stat = STATS.find((key) => key === name);
  if (!stat) throw new Refusal("NotARoll", { text });
  const order = { kind: isDefense ? "defense" : "action", stat, thorns: Number(count), label } as const;
  if (game.user.isGM) return openCallDialog(order);
  const [actor] = myCharacters();
  if (!actor) throw new Refusal("NoCharacter");
  return rollFromClick(event, actor, order);
}

/** The GM's first click starts the pool and each later one throws it. A player throws loose dice. */
async function followPool(text: string): Promise<unknown> {
  const pools = await poolsTypedAs(text);
  if (!game.user.isGM) return rollLoosePool(pools[0]?.dice ?? 0, pools[0]?.name);
  const started = pools.flatMap(
    ({ name }) => worldChallenges().find((pool) => pool.name === name && pool.system.pool.value > 0) ?? [],
  );
  return started[0] ? rollPool(started[0].uuid) : startPools(pools);
}
