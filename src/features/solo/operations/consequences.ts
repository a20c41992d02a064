import { type CharacterActor, characterAt } from "../../../data/actors/character.ts";
import { type Card, parentOf } from "../../../data/messages/cards.ts";
import { slotFor } from "../../../data/messages/links.ts";
import type { Resolution } from "../../../data/messages/results.ts";
import { damageStep } from "../../../operations/characters/damage.ts";
import { impactLink } from "../../../operations/gm/impact.ts";
import { checkSuspense, suspenseStep } from "../../../operations/gm/suspense.ts";
import { perform } from "../../../operations/jobs/job.ts";
import { note } from "../../../operations/jobs/note.ts";
import type { Link } from "../../../operations/jobs/post.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { settingStep } from "../../../operations/jobs/world-requests.ts";
import { newPoolSteps } from "../../../operations/pools/start-pool.ts";
import { throwDie } from "../../../platform/dice.ts";
import { assertGm } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { sceneStakes } from "../../../platform/settings.ts";
import { STAKES } from "../../../rules/character/stakes.ts";
import { type Stat, STATS } from "../../../rules/character/stats.ts";
import { type Effects, effectsOf, type ResultKey, TABLE_DIE } from "../rules/consequences.ts";

export const consequenceSlot = (uuid: string): string => slotFor("consequence", uuid);

/** Where no stat was rolled, a character is caught where they are weakest. */
const weakestStat = (actor?: CharacterActor): Stat =>
  STATS.reduce((weakest, stat) =>
    actor && actor.system.stats[stat].value < actor.system.stats[weakest].value ? stat : weakest,
  );

/** Rolls for the impact move that an outcome has prompted. One that nothing prompted costs a suspense. */
export async function rollConsequence(uuid: string, prompted?: Resolution): Promise<Card<"consequence">> {
  assertGm();
  if (!prompted) checkSuspense();
  const actor = characterAt(uuid);
  const { roll, face } = await throwDie(TABLE_DIE);
  const stat = STATS.find((each) => each === prompted?.card.system.stat) ?? weakestStat(actor);
  const system = { face, stat, stakes: prompted?.stakes ?? sceneStakes() };
  const link = prompted && { card: prompted.card, slot: consequenceSlot(uuid) };
  return perform(prompted ? [] : [suspenseStep(-1)], { type: "consequence", system, actor, link, rolls: [roll] });
}

/** The pick is the impact move, so it answers the roll that prompted one. */
export const pickLink = (card: Card<"consequence">): Link => impactLink(parentOf(card) ?? card, card.system.actor);

export const effectsOn = ({ system }: Card<"consequence">, key: ResultKey): Effects =>
  effectsOf(key, system.stat, t(`Consequence.${key}.name`));

export async function pickConsequence(card: Card<"consequence">, key: ResultKey): Promise<Card<"note">> {
  assertGm();
  const actor = characterAt(card.system.actor);
  const name = t(`Consequence.${key}.name`);
  const { damage, pressure, raisesStakes } = effectsOn(card, key);
  const higher = STAKES[Math.max(STAKES.indexOf(card.system.stakes), STAKES.indexOf(sceneStakes())) + 1] ?? "dire";
  const steps: Step[] = [
    ...(actor && damage ? [damageStep(actor, damage)] : []),
    ...(pressure ? await newPoolSteps([{ name, dice: pressure }], { kind: "pressure" }) : []),
    ...(raisesStakes ? [settingStep("stakes", higher)] : []),
  ];
  const label = t("Campaign.setting", { name, value: t(`Consequence.${key}.text`) });
  return note(damage ? "hitHard" : "complicate", steps, { actor, label, link: pickLink(card) });
}
