/** Help is pledged on a call, before the roll. A finished roll takes only the help that was declared aloud. */
import { type CharacterActor, myCharacters } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { assist, assistRequest } from "../../../operations/rolls/assist.ts";
import { leadersToAssist, mayAssist } from "../../../operations/rolls/standing.ts";
import { t } from "../../../platform/i18n.ts";
import type { askHowToAssist } from "../../dialogs/assist-dialog.ts";
import { ticksOn } from "../../talents/remembered-ticks.ts";
import type { Button, Prompt } from "../view.ts";
import { choicesFor, talentTicks } from "./ticks.ts";

const withOptions = (...request: Parameters<typeof askHowToAssist>): Button => ({
  label: t("Assist.withOptions"),
  icon: "fa-sliders",
  press: async () => (await import("../../dialogs/assist-dialog.ts")).askHowToAssist(...request),
});

/** Rows for each of the user's characters who can help, who is named if they play several. */
function promptWith(rowsFor: (helper: CharacterActor) => Button[][]): Prompt[] {
  const helpers = myCharacters();
  const rows = helpers.flatMap((helper) =>
    rowsFor(helper)
      .filter((buttons) => buttons.length > 0)
      .map((buttons, place) => ({ label: helpers.length > 1 && place === 0 ? helper.name : undefined, buttons })),
  );
  return rows.length > 0 ? [{ rows }] : [];
}

function pledgeRows(call: Card<"call">, helper: CharacterActor): Button[][] {
  const leaders = leadersToAssist(call, helper);
  if (leaders.length === 0) return [];
  const { targets } = call.system;
  const offered = ticksOn(helper, assistRequest(call));
  const { boxes, answers, isTicked, needsDialog } = talentTicks(helper, offered, choicesFor(call, helper, "assist"));
  const buttons = leaders.flatMap((leader): Button[] => {
    const name = targets.find(({ uuid }) => uuid === leader)?.name ?? "";
    const inDialog = withOptions(call, helper, leader, isTicked);
    const press: Button["press"] = (...args) =>
      needsDialog(offered) ? inDialog.press(...args) : assist(call, helper, { leader, ticks: answers(offered) });
    const label = targets.length > 1 ? t("Assist.whom", { name }) : t("Assist.name");
    return [{ label, tooltip: t("Assist.hint"), press }, inDialog];
  });
  return [boxes, buttons];
}

export const pledgePrompt = (call: Card<"call">): Prompt[] => promptWith((helper) => pledgeRows(call, helper));

export function lateAssistPrompt(card: Card<"roll">): Prompt[] {
  const declared = { label: t("Assist.declared"), tooltip: t("Assist.declaredHint") };
  return promptWith((helper) =>
    mayAssist(card, helper) ? [[{ ...declared, press: () => assist(card, helper) }, withOptions(card, helper)]] : [],
  );
}
