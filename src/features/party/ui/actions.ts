/** What the buttons of a party's sheet ask and do. */
import { allCharacters, type CharacterActor, playerCharacters } from "../../../data/actors/character.ts";
import { handOver } from "../../../operations/characters/belongings.ts";
import { callForRoll } from "../../../operations/rolls/call.ts";
import { t } from "../../../platform/i18n.ts";
import { absentees } from "../../../platform/settings.ts";
import { TREASURE_TIERS } from "../../../rules/content.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { askToRemove } from "../../../ui/dialogs/ask-to-remove.ts";
import { pickFromCrucible } from "../../../ui/dialogs/crucible-picker.ts";
import { type Action, onFirstClick } from "../../../ui/windows/actions.ts";
import { ask, confirmWith, type Field, type Question } from "../../../ui/windows/ask.ts";
import type { FormValues } from "../../../ui/windows/form-values.ts";
import type { Option } from "../../../ui/wording.ts";
import { membersOf, saleableTreasures, type PartyActor } from "../data/party.ts";
import { capitalised, tierField } from "./fields.ts";
import { forgeArcana, rollPotion } from "./forge.ts";
import type { PartySheet } from "./sheet.ts";
import * as operations from "../operations/party.ts";

const named = ({ id, name }: { id: string | null; name: string }): Option => ({ value: id ?? "", label: name });

/** A question that also asks which members take part. Those whom nobody plays, or who are away, start unticked. */
function askWho(
  sheet: PartySheet,
  question: Pick<Question, "title" | "hint" | "fields">,
  answer: (present: CharacterActor[], values: FormValues) => Promise<unknown>,
): Promise<void> {
  const members = membersOf(sheet.document);
  const played = members.filter((actor) => playerCharacters().includes(actor) && !absentees().includes(actor.uuid));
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

function carouse(sheet: PartySheet): Promise<void> {
  const options = saleableTreasures(sheet.document).map(named);
  if (options.length === 0) throw new Refusal("NoMinorTreasure");
  const fields: Field[] = [{ type: "select", name: "treasure", label: t("Party.sell"), options }];
  return askWho(sheet, { title: t("Party.carouse"), hint: t("Party.carouseHint"), fields }, (present, values) =>
    operations.carouse(sheet.document, values.text("treasure"), present),
  );
}

function give(sheet: PartySheet, id: string): Promise<unknown> {
  const item = sheet.document.items.get(id);
  const takers = membersOf(sheet.document).filter(({ isOwner }) => isOwner);
  if (!item || !takers[0]) throw new Refusal(item ? "NoCharacter" : "Deleted");
  if (takers.length === 1) return handOver(item, takers[0]);
  const question: Question = {
    title: t("Party.giveItem", { name: item.name }),
    buttons: takers.map(named),
    answer: ({ button }) => handOver(item, takers.find(({ id: taker }) => taker === button) ?? refuse("Deleted")),
  };
  return ask(question, sheet);
}

export const PARTY_ACTIONS: Record<string, Action<PartySheet>> = {
  findTreasure: onFirstClick(findTreasure),
  forgeArcana: onFirstClick(forgeArcana),
  rollPotion: onFirstClick(rollPotion),
  carouse: onFirstClick(carouse),
  give: onFirstClick((sheet, { id = "" }) => give(sheet, id)),
  remove: onFirstClick((sheet, { id = "" }) => askToRemove(sheet.document.items.get(id) ?? refuse("Deleted"), sheet)),
  resolveArc: onFirstClick((sheet) =>
    askWho(sheet, { title: t("Party.resolveArc"), hint: t("Party.resolveHint") }, (present) =>
      operations.resolveGroupArc(sheet.document, present),
    ),
  ),
  montage: onFirstClick((sheet) =>
    askWho(sheet, { title: t("Party.montage"), hint: t("Party.montageHint") }, (present) =>
      callForRoll(present, { kind: "montage", label: t("Party.lastAdventure") }),
    ),
  ),
};

export async function saveMemberField(party: PartyActor, field: string, input: HTMLInputElement): Promise<void> {
  const actor = allCharacters().find(({ id }) => id === input.dataset.id);
  if (!actor?.id) throw new Refusal("Deleted");
  await operations.setMember(party, actor.id, field === "player" || input.checked);
  if (field === "player") await operations.handTo(actor, game.users.get(input.value));
}
