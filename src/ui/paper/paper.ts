/** A character on paper. While the print dialog is open, the page holds a copy that is all the printer sees. */
import css from "../../../styles/paper.scss?inline";
import type { CharacterActor } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { isPath } from "../../data/items/path.ts";
import { renderTemplate } from "../../platform/html.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { levelsAt, xpBoxesAfter } from "../../rules/character/level.ts";
import { characterContext } from "../sheets/character-context.ts";
import { shownTabs } from "../sheets/character-tabs.ts";
import { talentsContext } from "../sheets/character-talents.ts";
import { carryStyles } from "../windows/own-styles.ts";

const PAPER = "gw-paper";

/** Every box up to the last level, in a group for each level. */
function xpGroups(xp: number): object[] {
  const { pace, hasMilestones } = houseRules();
  const levels = hasMilestones ? [] : levelsAt(pace).slice(1);
  return levels.map((level) => ({ level, boxes: xpBoxesAfter(level - 1, xp, pace) }));
}

async function paperContext(actor: CharacterActor): Promise<object> {
  const paths = (actor.items.contents as unknown[]).filter(isPath);
  const listed = (await talentsContext(actor, new Set(actor.items.keys()))) as Record<string, { id: string }[]>;
  const notesOf = (id: string): unknown => foundry.utils.getProperty(actor.items.get(id) ?? {}, "system.notes");
  const tabs = await Promise.all(shownTabs().map((tab) => tab.loadBody()));
  return {
    ...(await characterContext(actor)),
    isSide: actor.system.isSide,
    sections: tabs.flatMap((tab) => tab.onPaper?.(actor) ?? []),
    name: actor.name,
    paths: paths.map(({ name }) => name).join(", "),
    xpGroups: xpGroups(actor.system.xp),
    entries: [...(listed.talents ?? []), ...(listed.rules ?? []), ...(listed.belongings ?? [])]
      .filter(({ id }) => !paths.some((path) => path.id === id))
      .map((entry) => ({ ...entry, notes: notesOf(entry.id) })),
  };
}

export async function printCharacter(actor: CharacterActor): Promise<void> {
  const paper = Object.assign(document.createElement("div"), { className: `${SYSTEM_ID} ${PAPER} theme-light` });
  paper.innerHTML = await renderTemplate(templatePath("paper/character"), await paperContext(actor));
  carryStyles(paper, css);
  document.querySelector(`.${PAPER}`)?.remove();
  document.body.append(paper);
  // The copy is hidden on screen, so the browser would fetch no font for it in time.
  await Promise.allSettled(["400", "italic 400", "700"].map((face) => document.fonts.load(`${face} 1em "Zilla Slab"`)));
  window.addEventListener("afterprint", () => paper.remove(), { once: true });
  window.print();
}
