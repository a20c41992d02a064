import type { ChallengeItem } from "../../../data/items/challenge.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { checkCount, checkNamed } from "../../../operations/checks.ts";
import { ownFolder } from "../../../operations/folders.ts";
import { perform } from "../../../operations/jobs/job.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { createStep } from "../../../operations/jobs/world-requests.ts";
import { assertGm, assertInWorld, updatePaths } from "../../../platform/documents.ts";
import { privacyOf } from "../../../platform/generation.ts";
import { escapeHtml } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { derivedId, randomId } from "../../../platform/ids.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { invocationId, invocationOf } from "../data/cards.ts";
import { type Ritual, RITUAL_FLAG } from "../data/ritual.ts";

const RITUAL_ICON = "icons/svg/aura.svg";

export interface RitualPlan {
  name: string;
  source: string;
  anchors: string[];
  /** The size of the invocation's task pool. */
  dice: number;
}

/** Puts a ritual before the table. A GM's starts at once, and a player's waits for a GM to agree. */
export async function proposeRitual(plan: RitualPlan, actor?: Actor.Implementation): Promise<Card<"ritual">> {
  const { name, ...system } = plan;
  checkNamed(name);
  if (!plan.source.trim()) throw new Refusal("NeedsSource");
  checkCount("pool", plan.dice, 1);
  const privacy = privacyOf("public");
  const id = randomId();
  const steps = game.user.isGM ? [await invocationStep(id, plan, game.user.id)] : [];
  return perform(steps, { type: "ritual", system: { ...system, label: name }, actor, privacy }, { id });
}

/** Makes the challenge. Whoever proposed the ritual owns it, so that they can tick off its anchors. */
async function invocationStep(
  cardId: string,
  { name, source, anchors, dice }: RitualPlan,
  proposerId: string,
): Promise<Step> {
  const _id = invocationId({ id: cardId });
  const ritual: Ritual = {
    source,
    anchors: Object.fromEntries(anchors.map((text, sort) => [`anchor${sort}`, { text, secured: false, sort }])),
  };
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return createStep("Item", {
    _id,
    name,
    type: "challenge",
    img: RITUAL_ICON,
    folder: await ownFolder("Item", "pools"),
    ownership: { default: OBSERVER, [proposerId]: OWNER },
    system: {
      pool: { value: dice, max: dice },
      inPlay: true,
      description: `<p>@Ritual[Item.${_id}]{${escapeHtml(t("Ritual.sourceAndAnchors"))}}</p>`,
    },
    flags: { [SYSTEM_ID]: { ritual } },
  });
}

/** Starts a ritual that a player has proposed. */
export async function startInvocation(card: Card<"ritual">): Promise<void> {
  assertGm();
  if (invocationOf(card)) return;
  const { label: name, source, anchors, dice } = card.system;
  const step = await invocationStep(card.id, { name, source, anchors, dice }, card.author?.id ?? game.user.id);
  const id = derivedId(card.id, "start", Object.keys(card.system.effects).length);
  await perform([step], { type: "ritual", system: {} }, { id, into: card });
}

/** Takes only the anchors that change, by id, so that two people's ticks merge. */
export async function secureAnchors(invocation: ChallengeItem, secured: Record<string, boolean>): Promise<void> {
  assertInWorld(invocation);
  if (!invocation.isOwner) throw new Refusal("NotAllowed", { name: invocation.name });
  const paths = Object.entries(secured).map(([id, value]) => [`${RITUAL_FLAG}.anchors.${id}.secured`, value] as const);
  await updatePaths(invocation, Object.fromEntries(paths));
}
