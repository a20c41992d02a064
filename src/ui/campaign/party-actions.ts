/** What the buttons of a party's sheet ask and do. */
import { allCharacters, type CharacterActor } from "../../data/actors/character.ts";
import { membersOf, minorTreasures, type PartyActor } from "../../data/actors/party.ts";
import * as operations from "../../operations/campaign/party.ts";
import { wordsIn } from "../../operations/creation/words.ts";
import { callForRoll } from "../../operations/rolls/call.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { absentees } from "../../platform/settings.ts";
import { ARCANA_KINDS, TREASURE_TIERS } from "../../rules/content.ts";
import { pickFromCrucible } from "../crucibles/crucible-picker.ts";
import type { PartySheet } from "../sheets/party-sheet.ts";
import { ask, confirmWith, type Field, type Question } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";
import { type Option, optionsOf } from "../wording.ts";

const capitalised = (text: string): string => text.replace(/^./u, (first) => first.toLocaleUpperCase());

const plainOptions = (texts: string[]): Option[] => texts.map((text) => ({ value: text, label: text }));

const named = ({ id, name }: { id: string | null; name: string }): Option => ({ value: id ?? "", label: name });

const tierField = (): Field => ({
  type: "select",
  name: "tier",
  label: t("Party.tier"),
  options: optionsOf(TREASURE_TIERS, (tier) => `Vocabulary.word.any.${tier}`),
});

/** A question that also asks which members take part. Those whom nobody plays, or who are away, start unticked. */
function askWho(
  sheet: PartySheet,
  question: Pick<Question, "title" | "hint" | "fields">,
  answer: (present: CharacterActor[], values: FormValues) => Promise<unknown>,
): Promise<void> {
  const members = membersOf(sheet.document);
  const played = members.filter(({ hasPlayerOwner, uuid }) => hasPlayerOwner && !absentees().includes(uuid));
  const options = members.map((actor) => ({ ...named(actor), ticked: played.length === 0 || played.includes(actor) }));
  const fields: Field[] = [...(question.fields ?? []), { type: "ticks", name: "who", label: t("Time.who"), options }];
  const ticked = (values: FormValues) => members.filter(({ id }) => values.list("who").includes(id ?? ""));
  return ask(
    { ...question, fields, buttons: confirmWith(question.title), answer: (values) => answer(ticked(values), values) },
    sheet,
  );
}

function findTreasure(sheet: PartySheet): Promise<void> {
  const question: Question = {
    title: t("Party.find"),
    hint: t("Party.findHint"),
    fields: [{ type: "text", name: "name", label: t("Party.whatItIs") }, tierField()],
    buttons: [...confirmWith(t("Party.add")), { value: "roll", label: t("Party.rollCrucible") }],
    async answer(values) {
      const words = values.button === "roll" ? await pickFromCrucible("treasures-crucible", sheet) : [];
      if (!words) return;
      const name = capitalised([values.text("name"), ...words].filter(Boolean).join(": "));
      await operations.findTreasure(sheet.document, values.oneOf("tier", TREASURE_TIERS) ?? "minor", name);
    },
  };
  return ask(question, sheet);
}

async function forgeArcana(sheet: PartySheet): Promise<void> {
  const words = await pickFromCrucible("arcana-crucible", sheet);
  if (!words) return;
  const pairs =
    words.length > 2 ? words.flatMap((word, at) => words.slice(at + 1).map((next) => [word, next])) : [words];
  const options = pairs.map((pair, at) => ({ value: String(at), label: pair.join(" · ") }));
  const kinds = optionsOf(ARCANA_KINDS, (kind) => `Item.kind.${kind}`);
  const question: Question = {
    title: t("Party.forge"),
    hint: t("Party.forgeHint"),
    fields: [
      { type: "text", name: "name", label: t("Sheet.name"), placeholder: t("Party.namedForWords") },
      { type: "select", name: "pair", label: t("Party.twoWords"), options },
      {
        type: "select",
        name: "use",
        label: t("Party.function"),
        options: plainOptions(await wordsIn("arcana-functions")),
      },
      tierField(),
      { type: "select", name: "kind", label: t("Party.kind"), options: kinds },
    ],
    buttons: confirmWith(t("Party.forge")),
    answer(values) {
      const pair = pairs[values.number("pair")] ?? words;
      return operations.forgeArcana(sheet.document, values.text("name") || pair.map(capitalised).join(" "), {
        tier: values.oneOf("tier", TREASURE_TIERS) ?? "minor",
        kind: values.oneOf("kind", ARCANA_KINDS) ?? "reusable",
        touchstones: [...pair, ...values.list("use").map((use) => use.toLocaleLowerCase())],
      });
    },
  };
  await ask(question, sheet);
}

function carouse(sheet: PartySheet): Promise<void> {
  const options = minorTreasures(sheet.document).map(named);
  if (options.length === 0) throw new Refusal("NoMinorTreasure");
  const fields: Field[] = [{ type: "select", name: "treasure", label: t("Party.sell"), options }];
  return askWho(sheet, { title: t("Party.carouse"), hint: t("Party.carouseHint"), fields }, (present, values) =>
    operations.carouse(sheet.document, values.text("treasure"), present),
  );
}

function give(sheet: PartySheet, id: string): Promise<void> {
  const item = sheet.document.items.get(id);
  const takers = membersOf(sheet.document).filter(({ isOwner }) => isOwner);
  if (!item || !takers[0]) throw new Refusal(item ? "NoCharacter" : "Deleted");
  if (takers.length === 1) return operations.giveTo(takers[0], item);
  const question: Question = {
    title: t("Party.giveItem", { name: item.name }),
    buttons: takers.map(named),
    answer: ({ button }) =>
      Promise.all(takers.flatMap((to) => (to.id === button ? [operations.giveTo(to, item)] : []))),
  };
  return ask(question, sheet);
}

function remove(sheet: PartySheet, id: string): Promise<void> {
  const item = sheet.document.items.get(id);
  if (!item) throw new Refusal("Deleted");
  const [title, hint] = [t("Sheet.remove"), t("Sheet.confirmRemove", { name: item.name })];
  return ask({ title, hint, buttons: confirmWith(title), answer: () => item.delete() }, sheet);
}

export const PARTY_ACTIONS: Record<string, (sheet: PartySheet, id: string) => Promise<void>> = {
  ...{ findTreasure, forgeArcana, carouse, give, remove },
  resolveArc: (sheet) =>
    askWho(sheet, { title: t("Party.resolveArc"), hint: t("Party.resolveHint") }, (present) =>
      operations.resolveGroupArc(sheet.document, present),
    ),
  montage: (sheet) =>
    askWho(sheet, { title: t("Party.montage"), hint: t("Party.montageHint") }, (present) =>
      callForRoll(present, { kind: "montage", label: t("Party.lastAdventure") }),
    ),
};

export async function saveMemberField(party: PartyActor, field: string, input: HTMLInputElement): Promise<void> {
  const actor = allCharacters().find(({ id }) => id === input.dataset.id);
  if (!actor?.id) throw new Refusal("Deleted");
  await operations.setMember(party, actor.id, field === "player" || input.checked);
  if (field === "player") await operations.handTo(actor, game.users.get(input.value));
}
