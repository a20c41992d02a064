import { type CharacterActor, characterAt, partyCharacters } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import type { Card } from "../../data/messages/cards.ts";
import { treat } from "../../operations/characters/damage.ts";
import { changeBond } from "../../operations/characters/spark-and-story.ts";
import { callForRoll } from "../../operations/rolls/call.ts";
import { pickBonus } from "../../operations/rolls/critical.ts";
import { crucibleCalled, drawAll } from "../../operations/tables/drawing.ts";
import { t } from "../../platform/i18n.ts";
import { type Harm, HARMS } from "../../rules/character/stats.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask, confirmWith, type Field } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";
import type { Opener } from "../windows/form-window.ts";
import { optionsOf } from "../wording.ts";

function characterTicks(label: string, actors = partyCharacters()): Field {
  return { type: "ticks", name: "who", label, options: actors.map(({ uuid, name }) => ({ value: uuid, label: name })) };
}

const tickedCharacters = (values: FormValues): CharacterActor[] =>
  values.list("who").flatMap((uuid) => characterAt(uuid) ?? []);

export async function askToTreat(actor: CharacterActor, from?: Opener): Promise<unknown> {
  const harms = HARMS.filter((harm) => harm !== "dropped" && actor.system.harm[harm]);
  if (harms.length === 0) throw new Refusal("NothingToTreat", { name: actor.name });
  const buttons = optionsOf(harms, (harm) => `Harm.${harm}`);
  const answer = ({ button }: FormValues): Promise<unknown> => treat(actor, button as Harm);
  return ask({ title: t("Note.treatment.title"), hint: t("Damage.treatHint"), buttons, answer }, from);
}

async function rolledBond(): Promise<string> {
  const { draws } = await drawAll(await crucibleCalled("bonds"));
  return draws.map(({ words }) => words[0]?.text).join(" ");
}

export async function askToChangeBond(actor: CharacterActor, id: string, from?: Opener): Promise<void> {
  const bond = actor.system.bonds[id];
  return ask(
    {
      title: t("Sheet.changeBondWith", { name: characterAt(bond?.actor ?? "")?.name ?? "" }),
      hint: t("Term.bond"),
      fields: [
        {
          type: "text",
          name: "text",
          label: t("Sheet.bond"),
          value: houseRules().rollsBonds ? await rolledBond() : bond?.text,
        },
      ],
      buttons: confirmWith(t("Sheet.changeBond")),
      answer: (values) => changeBond(actor, id, values.text("text")),
    },
    from,
  );
}

export function askToQuarrel(actor: CharacterActor, from?: Opener): Promise<void> {
  const others = partyCharacters().filter((other) => other !== actor);
  return ask(
    {
      title: t("Kind.quarrel"),
      hint: t("Quarrel.hint"),
      fields: [
        { type: "text", name: "label", label: t("Quarrel.about") },
        characterTicks(t("Quarrel.against"), others),
      ],
      buttons: confirmWith(t("Quarrel.start")),
      answer: (values) =>
        callForRoll([actor, ...tickedCharacters(values)], { kind: "quarrel", label: values.text("label") }),
    },
    from,
  );
}

export function askForSetup(card: Card<"roll">): Promise<void> {
  const roller = characterAt(card.system.actor);
  return ask({
    title: t("Note.setup.title"),
    fields: [
      { type: "text", name: "label", label: t("Setup.what"), placeholder: t("Setup.example") },
      characterTicks(t("Setup.who"), [...new Set([...(roller ? [roller] : []), ...partyCharacters()])]),
      { type: "checkbox", name: "lastsScene", label: t("Setup.lastsScene") },
    ],
    buttons: confirmWith(t("Setup.give")),
    answer: (values) =>
      pickBonus(card, "setup", {
        actors: tickedCharacters(values),
        label: values.text("label") || t("Setup.unnamed"),
        lastsScene: values.isTicked("lastsScene"),
      }),
  });
}
