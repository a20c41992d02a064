/** What a talent's or an arcana's sheet shows and does. */
import css from "../../../styles/rules-summary.scss?inline";
import { isCharacter } from "../../data/actors/character.ts";
import { listContent } from "../../data/content.ts";
import { isArcana } from "../../data/items/arcana.ts";
import { isRule } from "../../data/items/rule.ts";
import type { TalentItem } from "../../data/items/talent.ts";
import { setEntriesOn } from "../../operations/talents/hand-edits.ts";
import { updatePaths } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { choicesOf } from "../../rules/talents/choices.ts";
import { readRules } from "../../rules/talents/read.ts";
import { pickFromCrucible } from "../dialogs/crucible-picker.ts";
import { describedContext } from "../sheets/item-parts.ts";
import { splitLines } from "../sheets/lines.ts";
import { type RuledItem, RuledSheet } from "../sheets/ruled-sheets.ts";
import type { SheetBasics, SheetBody } from "../sheets/system-sheet.ts";
import { splitList } from "../sheets/widgets.ts";
import { rollEntry } from "../talents/rolled-entry.ts";
import { onFirstClick } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";
import { arcanaContext } from "./arcana-context.ts";
import { offerRefresh } from "./refresh-dialog.ts";
import { summarize } from "./summary.ts";
import { surroundingsFor } from "./surroundings.ts";
import { openTalentEditor } from "./talent-editor.ts";

const ARCANA_CRUCIBLE = "arcana-crucible";

async function detailsOf(item: RuledItem, { editable, isEditing }: SheetBasics): Promise<object> {
  const level = isCharacter(item.parent) ? item.parent.system.level : 1;
  const summary = summarize(item.system.rules, level, await surroundingsFor(item));
  return {
    ...(isArcana(item)
      ? arcanaContext(item)
      : isRule(item)
        ? { subtitle: t("Item.houseRule") }
        : await talentContext(item)),
    summary: (isEditing || !summary.isEmpty || summary.problems.length > 0) && summary,
    rulesHeading: t(isArcana(item) ? "Item.extraRules" : "Item.atLevel", { level }),
    choices: item.parent ? choiceViews(item, level, editable) : [],
    canRefresh: editable && isCharacter(item.parent),
    hasNotes: editable && item.parent !== null,
  };
}

async function talentContext({ system }: TalentItem): Promise<object> {
  const paths = (await listContent("path")).map(({ key, name }) => ({ value: key, label: name }));
  if (system.path && !paths.some(({ value }) => value === system.path))
    paths.push({ value: system.path, label: system.path });
  const path = paths.find(({ value }) => value === system.path)?.label;
  return { paths, subtitle: path ? t(system.core ? "Item.coreOf" : "Item.talentOf", { path }) : t("Item.talent") };
}

function choiceViews({ system }: RuledItem, level: number, editable: boolean): object[] {
  const talent = { id: "", key: system.key, name: "", rules: readRules(system.rules).rules, state: system.state };
  return choicesOf(talent, level).map((choice) => ({
    ...choice,
    // Entries that lend talents are keys, which are picked on the character's sheet.
    isEditable: editable && choice.as !== "talent",
    text: choice.entries.join("\n"),
    rows: Math.max(1, choice.count, choice.entries.length),
    placeholder: choice.from?.join(", ") ?? t("Item.oneOnEachLine"),
    rollLabel: t("Crucible.roll", { name: choice.label }),
  }));
}

/** Saves `touchstones`, or the entries of `choice.<key>`. */
function saveList(item: RuledItem, field: string, typed: string): Promise<unknown> {
  const [, choice] = field.split(".");
  if (choice) return setEntriesOn(item, choice, splitLines(typed));
  return updatePaths(item, { "system.touchstones": splitList(typed) });
}

async function rollChoice(item: RuledItem, key: string, from: Opener): Promise<void> {
  const choice = readRules(item.system.rules).rules.choices?.[key];
  const entry = choice && (await rollEntry(choice, from));
  if (entry) await setEntriesOn(item, key, [...(item.system.state.choices?.[key] ?? []), entry]);
}

async function rollTouchstones(item: RuledItem, from: Opener): Promise<void> {
  const words = await pickFromCrucible(ARCANA_CRUCIBLE, from);
  if (words && isArcana(item))
    await updatePaths(item, { "system.touchstones": [...item.system.touchstones, ...words] });
}

export const ruledBody: SheetBody<RuledSheet> = {
  styles: css,
  context: async ({ document }, basics) => ({
    ...(await describedContext(document)),
    ...(await detailsOf(document, basics)),
  }),
  editingActions: {
    editRules: onFirstClick((sheet) => openTalentEditor(sheet.document, sheet)),
    rollChoice: onFirstClick((sheet, { key = "" }) => rollChoice(sheet.document, key, sheet)),
    refresh: onFirstClick((sheet) => offerRefresh(sheet.document, sheet)),
    rollTouchstones: onFirstClick((sheet) => rollTouchstones(sheet.document, sheet)),
  },
  saveField: ({ document }, field, { value }) => saveList(document, field, value),
};
