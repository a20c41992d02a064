import type { ChallengeItem } from "../../data/items/challenge.ts";
import { type Ritual, RITUAL_FLAG } from "../../data/items/ritual.ts";
import type { Card } from "../../data/messages/cards.ts";
import { invocationId, invocationOf } from "../../data/messages/magic-cards.ts";
import { assertGm, assertInWorld, updatePaths } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { escapeHtml } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { checkCount, checkNamed } from "../checks.ts";
import { perform } from "../requests/job.ts";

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
  const card = await perform([], { type: "ritual", system: { ...system, label: name }, actor, privacy });
  if (game.user.isGM) await startInvocation(card);
  return card;
}

/** Makes the challenge. Whoever proposed the ritual owns it, so that they can tick off its anchors. */
export async function startInvocation(card: Card<"ritual">): Promise<void> {
  assertGm();
  if (invocationOf(card)) return;
  const { label: name, source, anchors, dice } = card.system;
  const _id = invocationId(card);
  const ritual: Ritual = {
    source,
    anchors: Object.fromEntries(anchors.map((text, sort) => [`anchor${sort}`, { text, secured: false, sort }])),
  };
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const data = foundry.utils.expandObject({
    _id,
    name,
    type: "challenge",
    img: RITUAL_ICON,
    ownership: { default: OBSERVER, [card.author?.id ?? game.user.id]: OWNER },
    system: {
      pool: { value: dice, max: dice },
      inPlay: true,
      description: `<p>@Ritual[Item.${_id}]{${escapeHtml(t("Ritual.sourceAndAnchors"))}}</p>`,
    },
    [RITUAL_FLAG]: ritual,
  });
  await Item.create(data as Item.CreateData, { keepId: true });
  if (!invocationOf(card)) throw new Refusal("NotStored", { name });
}

/** Takes only the anchors that change, by id, so that two people's ticks merge. */
export async function secureAnchors(invocation: ChallengeItem, secured: Record<string, boolean>): Promise<void> {
  assertInWorld(invocation);
  if (!invocation.isOwner) throw new Refusal("NotAllowed", { name: invocation.name });
  const paths = Object.entries(secured).map(([id, value]) => [`${RITUAL_FLAG}.anchors.${id}.secured`, value] as const);
  await updatePaths(invocation, Object.fromEntries(paths));
}
