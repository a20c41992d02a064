import type { CharacterActor } from "../../data/actors/character.ts";
import { isChallenge } from "../../data/items/challenge.ts";
import { openPools } from "../../data/pools.ts";
import { bearerOf } from "../../data/talents.ts";
import { editTalent } from "../../operations/talents/hand-edits.ts";
import type { MomentRef } from "../../operations/talents/moments.ts";
import { takeOffer } from "../../operations/talents/take-offer.ts";
import { t } from "../../platform/i18n.ts";
import { type ChoiceView, effectsOf, findOffer, type OfferOption, setBurnt } from "../../rules/talents/index.ts";
import { ask, confirmWith, type Field } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";
import type { Opener } from "../windows/form-window.ts";
import { choiceFields, CRUCIBLE_BUTTON, crucibleButton, entriesIn, withCrucibleEntry } from "./choice-fields.ts";
import { answeredOffer, offerFields } from "./offer-fields.ts";
import { labelWithCost } from "./offer-words.ts";
import { openStartedRoll } from "./started-roll.ts";

function foeFields(actor: CharacterActor, { ref }: OfferOption): Field[] {
  const gains = effectsOf(findOffer(bearerOf(actor), ref).offer, "gain");
  if (!gains.some(({ gain }) => gain === "foeSuspense")) return [];
  const foes = openPools().filter(
    ({ ref, document, kind }) => kind === "task" && isChallenge(document) && ref === document.uuid,
  );
  const options = [
    { value: "", label: t("Talents.ask.theGm") },
    ...foes.map(({ ref, name }) => ({ value: ref, label: name })),
  ];
  return foes.length > 0 ? [{ type: "select", name: "foe", label: t("Talents.ask.foe"), options }] : [];
}

/** What a press on an offer's button does: it opens a roll, asks what it needs to know, or just happens. */
export async function pressOffer(
  actor: CharacterActor,
  at: MomentRef,
  option: OfferOption,
  from?: Opener,
  entries: string[] = [],
): Promise<void> {
  if (option.start) return openStartedRoll(actor, option.start, undefined, from);
  const choice = option.needs.entries;
  const answer = async (values?: FormValues): Promise<void> => {
    const step = answeredOffer(option, values);
    if (choice && values?.button === CRUCIBLE_BUTTON)
      return pressOffer(actor, at, option, from, await withCrucibleEntry(choice, step.input?.entries ?? [], from));
    const card = await takeOffer(actor, at, step, values?.text("foe"));
    for (const start of card.system.starts) await openStartedRoll(actor, start, card, from);
  };
  const fields = [...(await offerFields(actor, option, entries)), ...foeFields(actor, option)];
  if (fields.length === 0) return answer();
  const buttons = [...confirmWith(t("Talents.ask.confirm")), ...crucibleButton(choice)];
  return ask({ title: option.name, hint: labelWithCost(bearerOf(actor), option), fields, buttons, answer }, from);
}

/** There is always room for one more entry than the choice calls for, since the table may allow it. */
export async function askForChoice(
  actor: CharacterActor,
  choice: ChoiceView,
  from?: Opener,
  entries = choice.entries,
): Promise<void> {
  const { talent, key, label, count } = choice;
  const fields = await choiceFields("entries", choice, entries, Math.max(count, entries.length + 1));
  const options = choice.entries.map((value) => ({ value, label: value, ticked: !choice.ready.includes(value) }));
  const canBurn = options.some(({ ticked }) => ticked || choice.restores);
  if (canBurn) fields.push({ type: "ticks", name: "burnt", label: t("Talents.ask.burnt"), options });
  const answer = async (values: FormValues): Promise<void> => {
    const given = entriesIn(values, "entries", choice);
    if (canBurn && values.button !== CRUCIBLE_BUTTON)
      await editTalent(actor, talent, (held) => setBurnt(held, key, values.list("burnt")));
    if (values.button !== CRUCIBLE_BUTTON)
      return (await import("../../operations/talents/items.ts")).setChoice(actor, talent, key, given);
    return askForChoice(actor, choice, from, await withCrucibleEntry(choice, given, from));
  };
  const buttons = [...confirmWith(t("Talents.ask.confirm")), ...crucibleButton(choice)];
  return ask({ title: label, hint: count > 0 ? t("Talents.ask.count", { count }) : "", fields, buttons, answer }, from);
}
