/** What the GM is asked on a warning, a finished goal, and a success against a head count. */
import { challengeName } from "../../../data/board.ts";
import { isChallenge } from "../../../data/items/challenge.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { inSlot, slotFor } from "../../../data/messages/links.ts";
import { resolutionOf } from "../../../data/messages/results.ts";
import { isSecret } from "../../../data/secrets.ts";
import { takeOutStep } from "../../../operations/gm/gm-requests.ts";
import { makeImpactMove } from "../../../operations/gm/impact.ts";
import { isOpenWarning } from "../../../operations/gm/warnings.ts";
import { note } from "../../../operations/jobs/note.ts";
import { PROGRESS_SLOT } from "../../../operations/pools/pool-requests.ts";
import { roll } from "../../../operations/rolls/roll.ts";
import { worldDocument } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import { openHitHard } from "../../dialogs/hit-hard-dialog.ts";
import type { Opener } from "../../windows/form-window.ts";
import { type Button, type Prompt, promptOf } from "../view.ts";
import { isProgressOpen } from "./success.ts";

/** A faction that makes its move has good odds. */
const GOAL_DICE = 3;

export const gmPrompts = (card: Card): Prompt[] => [
  ...promptOf(warningButtons(card), { heading: t("Warning.open"), hint: t("Warning.hint") }),
  ...promptOf(goalButtons(card), { heading: t("Faction.finished"), hint: t("Faction.finishedHint") }),
  ...promptOf(takeOutButtons(card)),
];

/** `label` says what happens, where the GM has typed that. */
export function warningButtons(card: Card, from?: Opener, label = ""): Button[] {
  if (!isOpenWarning(card)) return [];
  const move = (topic: "averted" | "complicate" | "counter" | "lockDown" | "takeSuspense"): Button => ({
    label: t(`Note.${topic}.title`),
    isSuggested: topic === "averted",
    press: () => makeImpactMove(card, "", topic, { label }),
  });
  return [
    move("averted"),
    { label: t("Impact.hitHard"), press: () => openHitHard(card, { label }, from) },
    ...(["complicate", "counter", "lockDown", "takeSuspense"] as const).map(move),
  ];
}

function goalButtons(card: Card): Button[] {
  return inOrder(card.system.effects).flatMap(({ address, events }) => {
    const goal = events.some(({ type }) => type === "poolEmptied") && worldDocument(address);
    const slot = slotFor("goal", address);
    if (!isChallenge(goal) || goal.system.kind !== "campaign" || inSlot(card, slot)) return [];
    const label = challengeName(goal);
    return {
      label: t("Faction.storyRoll", { name: label }),
      press: () =>
        roll(undefined, {
          kind: "story",
          dice: GOAL_DICE,
          label,
          link: { card, slot },
          mode: isSecret(goal) ? "gm" : undefined,
        }),
    };
  });
}

function takeOutButtons(card: Card): Button[] {
  const resolution = resolutionOf(card);
  const foes = worldDocument(resolution?.pool ?? "");
  if (!resolution || !isChallenge(foes) || foes.system.heads.value === 0 || !isProgressOpen(resolution)) return [];
  const press = (): Promise<unknown> =>
    note("takenOut", [takeOutStep(foes)], { about: foes, link: { card, slot: PROGRESS_SLOT } });
  return [{ label: t("Part.takeOut", { name: challengeName(foes) }), isSuggested: true, press }];
}
