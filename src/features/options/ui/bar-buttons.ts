import { myCharacters } from "../../../data/actors/character.ts";
import { t } from "../../../platform/i18n.ts";
import { HARMS } from "../../../rules/character/stats.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import type { Button } from "../../../ui/cards/view.ts";
import { ask, confirmWith, type Field } from "../../../ui/windows/ask.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { options } from "../data/settings.ts";
import { isIntenseMoment, presentCharacters, tokenHolders } from "../data/table.ts";
import { rollVigilance } from "../operations/fates.ts";
import { callReset, healableHarms } from "../operations/reset.ts";
import { endIntenseMoment, startIntenseMoment, takeBeat, tokensOf } from "../operations/tokens.ts";
import { openCampaign } from "./open-campaign.ts";

function askToReset(): Promise<void> {
  const actors = presentCharacters();
  const fields = actors.flatMap(({ uuid, name, system }): Field[] => {
    const harms = optionsOf(healableHarms(system), (harm) => `Harm.${harm}`);
    const conditions = inOrder(system.conditions)
      .filter(({ duration }) => duration !== "permanent")
      .map(({ id, name: label, duration }) => ({ value: id, label, ticked: duration === "short" }));
    const both: (Field | false)[] = [
      harms.length > 1 && { type: "select", name: uuid, label: t("Options.heals", { name }), options: harms },
      conditions.length > 0 && {
        type: "ticks",
        name: `${uuid}-faded`,
        label: t("Options.fades", { name }),
        options: conditions,
      },
    ];
    return both.filter((field) => field !== false);
  });
  return ask({
    title: t("Note.reset.title"),
    hint: t("Options.resetHint"),
    fields,
    buttons: confirmWith(t("Options.callReset")),
    answer: (values) =>
      callReset(
        actors.map((actor) => ({
          actor,
          harm: values.oneOf(actor.uuid, HARMS),
          faded: values.list(`${actor.uuid}-faded`),
        })),
      ),
  });
}

const askForVigilance = (): Promise<void> =>
  ask({
    title: t("Options.vigilance"),
    hint: t("Setting.activeVigilance.hint"),
    fields: [
      { type: "text", name: "label", label: t("Options.whoWatches") },
      {
        type: "select",
        name: "dice",
        label: t("Options.vantage"),
        value: "2",
        options: optionsOf(["1", "2", "3"], (dice) => `Roll.storyOdds.${dice}`),
      },
      { type: "number", name: "thorns", label: t("Count.thorns"), value: 0 },
    ],
    buttons: confirmWith(t("Options.rollVigilance")),
    answer: (values) => rollVigilance(values.number("dice"), values.number("thorns"), values.text("label")),
  });

function tokenButtons(): Button[] {
  const holders = tokenHolders().filter((actor) => game.user.isGM || myCharacters().includes(actor));
  return holders.map((actor) => ({
    label: t("Options.beat", { name: actor.name, count: tokensOf(actor) }),
    isAtHand: true,
    press: () => takeBeat(actor),
  }));
}

export function barButtons(): Button[] {
  const { tokenInitiative, restResets, activeVigilance } = options();
  const moment = isIntenseMoment()
    ? { label: t("Options.endMoment"), icon: "fa-hourglass-end", press: endIntenseMoment }
    : { label: t("Note.intenseMoment.title"), icon: "fa-hourglass-start", press: startIntenseMoment };
  const ofGm = [
    ...(restResets ? [{ label: t("Note.reset.title"), icon: "fa-rotate", press: askToReset }] : []),
    ...(activeVigilance ? [{ label: t("Options.vigilance"), icon: "fa-eye", press: askForVigilance }] : []),
    ...(tokenInitiative ? [moment] : []),
  ];
  return [
    { label: t("Campaign.title"), icon: "fa-sliders", press: openCampaign },
    ...(game.user.isGM ? ofGm : []),
    ...(isIntenseMoment() ? tokenButtons() : []),
  ];
}
