/** What the buttons on a character's sheet do. */
import { bearerOf } from "../../data/talents.ts";
import { addStoryDetail, resolveArc, tangle } from "../../operations/characters/spark-and-story.ts";
import { rollPool } from "../../operations/pools/roll-pool.ts";
import { showInChat } from "../../operations/show-item.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import { ROLL_KINDS } from "../../rules/dice/record.ts";
import { Refusal } from "../../rules/refusal.ts";
import { allChoices } from "../../rules/talents/index.ts";
import { openBuilder, openLevelUp } from "../builder/open.ts";
import { openTakeDamage } from "../dialogs/damage-dialog.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { askForChoice, pressOffer } from "../talents/dialogs.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import type { CharacterSheet } from "./character-sheet.ts";
import { removeNamedPool, setFreePush, setTrackerValue } from "./character-talent-edits.ts";
import { sheetOffers } from "./character-talents.ts";
import { editingActions } from "./sheet-actions.ts";

const EDITING_ACTIONS = editingActions<CharacterSheet>({
  roll: onFirstClick((sheet, data, event) => {
    const kind = ROLL_KINDS.find((key) => key === data.kind) ?? "action";
    return rollFromClick(event, sheet.document, { kind, stat: STATS.find((key) => key === data.stat) }, sheet);
  }),
  rollPool: onFirstClick((_, { pool = "" }) => rollPool(pool)),
  build: onFirstClick(({ document }) => openBuilder(document)),
  levelUp: onFirstClick(({ document }) => openLevelUp(document)),
  quarrel: onFirstClick(async (sheet) =>
    (await import("../dialogs/character-dialogs.ts")).askToQuarrel(sheet.document, sheet),
  ),
  takeDamage: onFirstClick((sheet) => openTakeDamage(sheet.document, sheet)),
  treat: onFirstClick(async (sheet) =>
    (await import("../dialogs/character-dialogs.ts")).askToTreat(sheet.document, sheet),
  ),
  rest: onFirstClick(async (sheet) =>
    (await import("../campaign/time-dialog.ts")).askToPassTime("rest", sheet.document, sheet),
  ),
  tangle: onFirstClick(({ document }) => tangle(document)),
  storyDetail: onFirstClick(({ document }) => addStoryDetail(document)),
  resolveArc: onFirstClick(({ document }, { id = "" }) => resolveArc(document, id)),
  changeBond: onFirstClick(async (sheet, { id = "" }) =>
    (await import("../dialogs/character-dialogs.ts")).askToChangeBond(sheet.document, id, sheet),
  ),
  addBackground: onFirstClick(({ document }) =>
    document.createEmbeddedDocuments("Item", [{ type: "background", name: t("Sheet.newBackground") }]),
  ),
  addItem: onFirstClick(({ document }, data) => {
    const type = (["talent", "arcana"] as const).find((key) => key === data.type) ?? "treasure";
    return document.createEmbeddedDocuments("Item", [{ type, name: t(`Talents.new.${type}`) }]);
  }),
  offer: onFirstClick((sheet, data) => {
    const found = sheetOffers(sheet.document).find(({ id }) => id === data.offer);
    if (!found) throw new Refusal("NotOffered");
    return pressOffer(sheet.document, found.at, found.option, sheet);
  }),
  choose: onFirstClick((sheet, { id, key }) => {
    const choice = allChoices(bearerOf(sheet.document)).find((one) => one.talent === id && one.key === key);
    return choice && askForChoice(sheet.document, choice, sheet);
  }),
  setTracker: ({ document }, { path = "", value }) => setTrackerValue(document, path, Number(value)),
  setFreePush: ({ document }, { path = "", value }) => setFreePush(document, path, value === "1"),
  removePool: onFirstClick(({ document }, { path = "" }) => removeNamedPool(document, path)),
  showItem: onFirstClick(({ document }, { id = "" }) => {
    const item = document.items.get(id);
    return item && showInChat(item);
  }),
  removeItem: onFirstClick(async (sheet, { id = "" }) => {
    const item = sheet.document.items.get(id);
    const { askToRemove } = await import("../dialogs/ask-to-remove.ts");
    const { removeItem } = await import("../../operations/talents/items.ts");
    return item && askToRemove(item, sheet, () => removeItem(sheet.document, item));
  }),
});

const READING_ACTIONS = handlers<CharacterSheet>({
  unfold(sheet, { id = "" }) {
    if (!sheet.unfolded.delete(id)) sheet.unfolded.add(id);
    return sheet.render();
  },
  openItem: onFirstClick((sheet, { id = "" }) => {
    const itemSheet = sheet.document.items.get(id)?.sheet;
    return itemSheet instanceof foundry.applications.api.ApplicationV2 && openWindow(itemSheet, sheet);
  }),
  print: onFirstClick(async ({ document }) => (await import("../paper/paper.ts")).printCharacter(document)),
});

export const CHARACTER_ACTIONS = { ...EDITING_ACTIONS, ...READING_ACTIONS };
