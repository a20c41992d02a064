/** What follows once the engine has accepted some offers, whether they were taken with a roll or alone. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { bearerOf } from "../../data/talents.ts";
import { features } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import type { GameEvent, OfferDue } from "../../rules/events.ts";
import { type Bearer, type Changes, type OfferResult, type Taken, talentsToAdd } from "../../rules/talents/index.ts";
import type { CharacterContext } from "../characters/character-request.ts";
import { createIn, deleteFrom } from "../jobs/held-documents.ts";
import type { Part } from "../jobs/job.ts";
import type { Draft } from "../jobs/store.ts";
import { payOfferDues } from "./offer-dues.ts";

function storeBearer(draft: Draft, { character, talents }: Bearer): void {
  Object.assign(draft.system as object, character);
  for (const { id, state, touchstones } of talents) {
    const item = draft.items?.[id];
    if (!item) continue;
    if (touchstones) item.touchstones = touchstones;
    const { effect, ...choices } = state.choices ?? {};
    // An arcana's first use settles its effect, which its own sheet shows and edits from then on.
    const settlesEffect = item.effect !== undefined && effect;
    Object.assign(item, settlesEffect ? { state: { ...state, choices }, effect: effect.join(" ") } : { state });
  }
}

/** The writer's part: puts the engine's result into the draft. */
export function storeResult(result: OfferResult, dues: OfferDue[], context: CharacterContext): GameEvent[] {
  const { draft, stepId } = context;
  storeBearer(draft, result.bearer);
  const unnamed = t("Talents.madeArcana", { talent: result.taken[0]?.name ?? "" });
  for (const [place, { name = unnamed, ...system }] of result.arcana.entries())
    createIn(draft, "Item", { _id: derivedId(stepId, "arcana", place), type: "arcana", name, system });
  for (const id of result.destroyed) deleteFrom(draft, "Item", id);
  return [
    ...result.events,
    ...payOfferDues(draft, dues, context),
    ...result.arcana.map(({ tier }) => ({ type: "arcanaMade" as const, tier })),
    ...(result.poolRolls > 0 ? [{ type: "poolRollOwed" as const }] : []),
    ...(dues.length > 0 ? [{ type: "owed" as const, debts: dues }] : []),
  ];
}

export async function partsFor(actor: CharacterActor, changes: Changes): Promise<Part[]> {
  const parts: Part[] = [];
  for (const feature of features) parts.push(...((await feature.onOffersTaken?.(actor, changes)) ?? []));
  return parts;
}

/** The sender's part, once the card is posted. */
export async function followUp(actor: CharacterActor, taken: readonly Taken[], card: Card): Promise<void> {
  if (taken.length > 0 && talentsToAdd(bearerOf(actor)).length > 0)
    await (await import("./items.ts")).addLentTalents(actor);
  for (const offer of taken) Hooks.callAll("grimwild-community.offer", characterAt(offer.owner) ?? actor, offer, card);
}
