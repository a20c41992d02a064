/** Making an arcana for the party from rolled words. */
import { splitList } from "../../../convert/split-list.ts";
import { crucibleCalled, drawAll } from "../../../operations/tables/drawing.ts";
import { wordsIn } from "../../../operations/tables/words.ts";
import { escapeHtml } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { edition } from "../../../platform/settings.ts";
import { ARCANA_KINDS, ARCANA_WORKINGS, TREASURE_TIERS } from "../../../rules/content.ts";
import type { Draw } from "../../../rules/crucible.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { pickFromCrucible } from "../../../ui/dialogs/crucible-picker.ts";
import { ask, confirmWith, type Field, type Question } from "../../../ui/windows/ask.ts";
import type { FormValues } from "../../../ui/windows/form-values.ts";
import { optionsOf } from "../../../ui/wording.ts";
import * as operations from "../operations/party.ts";
import { capitalised, tierField } from "./fields.ts";
import type { PartySheet } from "./sheet.ts";

const ARCANA_CRUCIBLE = "arcana-crucible";

const rolled = async (key: string): Promise<Draw[]> => (await drawAll(await crucibleCalled(key))).draws;

const nameField = (): Field => ({
  type: "text",
  name: "name",
  label: t("Sheet.name"),
  placeholder: t("Party.namedForWords"),
});
const effectField = (): Field => ({ type: "text", name: "effect", label: t("Item.field.effect.label") });

async function functionField(): Promise<Field> {
  const options = (await wordsIn("arcana-functions")).map((word) => ({ value: word, label: word }));
  return { type: "select", name: "use", label: t("Party.function"), options };
}

const functionIn = (values: FormValues): string[] => values.list("use").map((use) => use.toLocaleLowerCase());

/** A mythic arcana has every function, and so takes more words in place of one. */
function touchstonesIn(values: FormValues, isMythic: boolean): { words: string[]; touchstones: string[] } {
  const words = [...new Set([...values.list("words"), ...splitList(values.text("own"))])];
  if (isMythic ? words.length < 3 : words.length !== 2)
    throw new Refusal(isMythic ? "ThreeTouchstones" : "TwoTouchstones");
  return { words, touchstones: isMythic ? words : [...words, ...functionIn(values)] };
}

function effectIn(values: FormValues): string {
  if (!values.text("effect")) throw new Refusal("NoEffect");
  return values.text("effect");
}

/** Its first use will decide what it does. */
async function forgeFromWords(sheet: PartySheet): Promise<void> {
  const words = await pickFromCrucible(ARCANA_CRUCIBLE, sheet);
  if (!words) return;
  const pairs =
    words.length > 2 ? words.flatMap((word, at) => words.slice(at + 1).map((next) => [word, next])) : [words];
  const options = pairs.map((pair, at) => ({ value: String(at), label: pair.join(" · ") }));
  const kinds = optionsOf(ARCANA_KINDS, (kind) => `Item.kind.${kind}`);
  const question: Question = {
    title: t("Party.forge"),
    hint: t("Party.forgeHint"),
    fields: [
      nameField(),
      { type: "select", name: "pair", label: t("Party.twoWords"), options },
      await functionField(),
      tierField(),
      { type: "select", name: "kind", label: t("Party.kind"), options: kinds },
    ],
    buttons: confirmWith(t("Party.forge")),
    answer(values) {
      const pair = pairs[values.number("pair")] ?? words;
      return operations.forgeArcana(sheet.document, values.text("name") || pair.map(capitalised).join(" "), {
        tier: values.oneOf("tier", TREASURE_TIERS) ?? "minor",
        kind: values.oneOf("kind", ARCANA_KINDS) ?? "reusable",
        touchstones: [...pair, ...functionIn(values)],
      });
    },
  };
  await ask(question, sheet);
}

/** What it does, and the rule that it follows, are written now. */
async function forgeInFull(sheet: PartySheet): Promise<void> {
  const options = (await rolled(ARCANA_CRUCIBLE)).flatMap(({ label, words }) =>
    words.map(({ text }) => ({ value: text, label: t("Party.themedWord", { word: text, theme: label }) })),
  );
  const workings = ARCANA_WORKINGS.filter((each) => each !== "own");
  const question: Question = {
    title: t("Party.forge"),
    hint: t("Party.writeHint"),
    fields: [
      nameField(),
      { type: "ticks", name: "words", label: t("Party.rolledWords"), options },
      { type: "text", name: "own", label: t("Party.ownWords"), placeholder: t("Party.ownWordsHint") },
      await functionField(),
      tierField(),
      {
        type: "select",
        name: "works",
        label: t("Item.field.works.label"),
        options: [
          ...optionsOf(workings, (each) => `Item.works.${each}.name`),
          { value: "expendable", label: t("Item.kind.expendable") },
        ],
      },
      effectField(),
      { type: "text", name: "limitation", label: t("Item.field.limitation.label") },
    ],
    buttons: confirmWith(t("Party.forge")),
    answer(values) {
      const tier = values.oneOf("tier", TREASURE_TIERS) ?? "minor";
      const works = values.oneOf("works", workings) ?? "";
      const { words, touchstones } = touchstonesIn(values, tier === "mythic");
      return operations.forgeArcana(sheet.document, values.text("name") || words.map(capitalised).join(" "), {
        ...{ tier, kind: works ? "reusable" : "expendable", works, touchstones },
        ...{ effect: effectIn(values), limitation: values.text("limitation") },
      });
    },
  };
  await ask(question, sheet);
}

export const forgeArcana = (sheet: PartySheet): Promise<void> =>
  edition().hasWrittenArcana ? forgeInFull(sheet) : forgeFromWords(sheet);

export async function rollPotion(sheet: PartySheet): Promise<void> {
  const [cell] = await rolled("potion-touchstones");
  const [shape = "", vessel = "", quality = "", contents = ""] = (await rolled("potion-look")).map(
    ({ words }) => words[0]?.text,
  );
  const look = t("Party.potionLook", { shape, vessel, quality, contents });
  // The dice read either way round, so there may be two cells to keep words from.
  const options = (cell?.words ?? [])
    .flatMap(({ text }) => text.split("/").map((word) => word.trim()))
    .map((word, index) => ({ value: word, label: word, ticked: index < 2 }));
  const question: Question = {
    title: t("Party.potion"),
    hint: t("Party.potionHint", { look }),
    fields: [
      nameField(),
      { type: "ticks", name: "words", label: t("Party.rolledWords"), options },
      await functionField(),
      effectField(),
    ],
    buttons: confirmWith(t("Party.add")),
    answer(values) {
      const { words, touchstones } = touchstonesIn(values, false);
      const name = values.text("name") || t("Party.potionName", { words: words.map(capitalised).join(" ") });
      const system = { touchstones, effect: effectIn(values), description: `<p>${escapeHtml(look)}</p>` };
      return operations.forgeArcana(
        sheet.document,
        name,
        { tier: "minor", kind: "expendable", ...system },
        "round-potion",
      );
    },
  };
  await ask(question, sheet);
}
