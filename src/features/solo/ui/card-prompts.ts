/** What solo play adds to the core's cards. All of it is for whoever has the GM's seat. */
import { characterAt } from "../../../data/actors/character.ts";
import { isChallenge } from "../../../data/items/challenge.ts";
import { type Card, isCard } from "../../../data/messages/cards.ts";
import { inSlot } from "../../../data/messages/links.ts";
import { type Resolution, resolutionOf, resultOf } from "../../../data/messages/results.ts";
import { inflict } from "../../../operations/characters/damage.ts";
import { awaitingTrouble, impactLink, makeImpactMove, promptsMove } from "../../../operations/gm/impact.ts";
import { dropsEarnedOn, PROGRESS_SLOT } from "../../../operations/pools/pool-requests.ts";
import { rollPool } from "../../../operations/pools/roll-pool.ts";
import { worldDocument } from "../../../platform/documents.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { STAT_HARMS } from "../../../rules/character/stats.ts";
import { isSuccess } from "../../../rules/dice/outcome.ts";
import { isProgressOpen } from "../../../ui/cards/prompts/success.ts";
import { type Prompt, promptOf } from "../../../ui/cards/view.ts";
import { openQuests, questOf, rollable, stateOfPlay } from "../data/quests.ts";
import { consequenceSlot, rollConsequence } from "../operations/consequences.ts";
import { takeQuestXp, xpOwedBy } from "../operations/quests.ts";
import { MUCH_SUSPENSE, reasonsForMove } from "../rules/guardrails.ts";

const TOLL_SLOT = "toll";

export function cardPrompts(card: Card): Prompt[] {
  const whole = resolutionOf(card);
  if (!whole) return questPrompts(card);
  // Of two actions at once, the worse decides the trouble.
  const worse = { ...whole, outcome: (isCard(card, "roll") && resultOf(card).second?.outcome) || whole.outcome };
  const trouble = promptsMove(worse)
    ? [...awaitingTrouble(worse).flatMap((uuid) => movePrompt(worse, uuid)), ...tollPrompt(worse)]
    : [];
  return [...trouble, ...progressPrompt(whole)];
}

function movePrompt(resolution: Resolution, uuid: string): Prompt[] {
  const { card, outcome } = resolution;
  const { slot } = impactLink(card, uuid);
  if (inSlot(card, consequenceSlot(uuid))) return [{ slot, hint: t("Solo.pickBelow"), rows: [] }];
  const reasons = reasonsForMove(stateOfPlay()).map((reason) => t(`Solo.reason.${reason}`, { count: MUCH_SUSPENSE }));
  const name = characterAt(uuid)?.name;
  const named = (heading: string): string => (name ? t("Impact.on", { heading, name }) : heading);
  if (outcome === "messy" && reasons.length === 0) {
    const press = () => makeImpactMove(card, uuid, "takeSuspense");
    const hint = t("Solo.whySuspense", { count: MUCH_SUSPENSE });
    return promptOf([{ label: t("Note.takeSuspense.title"), isSuggested: true, press }], { slot, hint });
  }
  const hint = outcome === "messy" ? t("Solo.whyMove", { reasons: listOf(reasons) }) : t("Solo.whyFailure");
  const label = resolution.atRisk.length > 1 ? named(t("Solo.rollConsequence")) : t("Solo.rollConsequence");
  return promptOf([{ label, isSuggested: true, press: () => rollConsequence(uuid, resolution) }], { slot, hint });
}

/** A disaster, or trouble at dire stakes, also costs a roll of peril or a harm. */
function tollPrompt({ card, outcome, stakes, atRisk: [uuid = ""] }: Resolution): Prompt[] {
  if ((outcome !== "disaster" && stakes !== "dire") || inSlot(card, TOLL_SLOT)) return [];
  const [actor, link] = [characterAt(uuid), { card, slot: TOLL_SLOT }];
  const perils = openQuests()
    .flatMap(({ peril }) => rollable(peril))
    .map(({ name, uuid: ref }) => ({ label: t("Pool.roll", { name }), press: () => rollPool(ref, { link }) }));
  const harms = STAT_HARMS.flatMap((harm) =>
    actor ? { label: t(`Harm.${harm}`), press: () => inflict(actor, [{ type: "harm", harm }], link) } : [],
  );
  return promptOf([...perils, ...harms], { heading: t("Solo.toll"), hint: t("Solo.tollHint") });
}

/** A success that was against no pool may be real progress in a quest. */
function progressPrompt(resolution: Resolution): Prompt[] {
  const { card, pool, outcome } = resolution;
  if (pool || !isSuccess(outcome) || !isProgressOpen(resolution)) return [];
  const details = { dropFirst: dropsEarnedOn(card).certain, link: { card, slot: PROGRESS_SLOT } };
  const buttons = openQuests()
    .flatMap(({ arcs }) => rollable(arcs))
    .map(({ name, uuid }) => ({ label: t("Pool.roll", { name }), press: () => rollPool(uuid, details) }));
  return promptOf(buttons, { hint: t("Solo.progressHint") });
}

/** On the card that emptied one of a quest's pools. */
function questPrompts(card: Card): Prompt[] {
  return Object.values(card.system.effects).flatMap(({ address, events }) => {
    const pool = events.some(({ type }) => type === "poolEmptied") && worldDocument(address);
    const quest = isChallenge(pool) && questOf(pool.parent);
    if (!quest) return [];
    const { name } = quest.actor;
    if (pool.system.kind !== "task")
      return quest.standing === "lost" ? [{ hint: t("Quest.isLost", { name }), rows: [] }] : [];
    const count = xpOwedBy(quest);
    const buttons =
      count > 0
        ? [{ label: t("Quest.takeXp", { count }), isSuggested: true, press: () => takeQuestXp(quest, card) }]
        : [];
    return promptOf(buttons, { hint: t(quest.standing === "won" ? "Quest.isWon" : "Quest.arcDone", { name }) });
  });
}
