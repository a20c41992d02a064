/** Help is pledged on a call, before the roll. A finished roll takes only the help that was declared aloud. */
import { type CharacterActor, myCharacters } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { assist } from "../../../operations/rolls/assist.ts";
import { leadersToAssist, mayAssist } from "../../../operations/rolls/standing.ts";
import { t } from "../../../platform/i18n.ts";
import { askHowToAssist } from "../../dialogs/assist-dialog.ts";
import type { Button, Prompt, Row } from "../view.ts";

const withOptions = (card: Card<"roll" | "call">, actor: CharacterActor, leader?: string): Button => ({
  label: t("Assist.withOptions"),
  icon: "fa-sliders",
  press: () => askHowToAssist(card, actor, leader),
});

/** A row for each of the user's characters who can help, which is named if they play several. */
function promptWith(buttonsFor: (helper: CharacterActor) => Button[]): Prompt[] {
  const helpers = myCharacters();
  const rows = helpers
    .map((helper): Row => ({ label: helpers.length > 1 ? helper.name : undefined, buttons: buttonsFor(helper) }))
    .filter(({ buttons }) => buttons.length > 0);
  return rows.length > 0 ? [{ rows }] : [];
}

export function pledgePrompt(call: Card<"call">): Prompt[] {
  const { targets } = call.system;
  const labelFor = (leader: string): string =>
    targets.length > 1
      ? t("Assist.whom", { name: targets.find(({ uuid }) => uuid === leader)?.name ?? "" })
      : t("Assist.name");
  return promptWith((helper) =>
    leadersToAssist(call, helper).flatMap((leader) => [
      { label: labelFor(leader), tooltip: t("Assist.hint"), press: () => assist(call, helper, { leader }) },
      withOptions(call, helper, leader),
    ]),
  );
}

export const lateAssistPrompt = (card: Card<"roll">): Prompt[] =>
  promptWith((helper) =>
    mayAssist(card, helper)
      ? [
          { label: t("Assist.declared"), tooltip: t("Assist.declaredHint"), press: () => assist(card, helper) },
          withOptions(card, helper),
        ]
      : [],
  );
