/** What follows once the engine has accepted some offers, whether they were taken with a roll or alone. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { type Card, eventsOf } from "../../data/messages/cards.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Debt, GameEvent } from "../../rules/events.ts";
import type { Changes } from "../../rules/talents/index.ts";
import type { RequestContext } from "../requests/request.ts";
import type { Draft } from "../requests/store.ts";
import { payDebts } from "./debts.ts";
import { addLentTalents } from "./items.ts";

/** The writer's part, after the engine has changed the draft. */
export function bookChanges(draft: Draft, changes: Changes, debts: Debt[], context: RequestContext): GameEvent[] {
  for (const item of Object.values(draft.items ?? {})) {
    const { effect, ...choices } = item.state.choices ?? {};
    if (item.effect === undefined || !effect) continue;
    // An arcana's first use settles its effect, which its own sheet shows and edits from then on.
    item.effect = effect.join(" ");
    item.state.choices = choices;
  }
  return [
    ...changes.events,
    ...payDebts(draft, debts, context),
    ...changes.arcana.map(({ tier }) => ({ type: "arcanaMade" as const, tier })),
    ...(changes.poolRolls > 0 ? [{ type: "poolRollOwed" as const }] : []),
    ...(debts.length > 0 ? [{ type: "owed" as const, debts }] : []),
  ];
}

/** The sender rehearses an offer to know what else to send. The writer refuses if it has come out differently. */
export function assertAsRehearsed(found: unknown, rehearsed: unknown): void {
  if (JSON.stringify(found) !== JSON.stringify(rehearsed)) throw new Refusal("OfferChanged");
}

const madeArcanaId = (card: Card, place: number): string => derivedId(card.id, "arcana", place);

/** Undoing a card that made arcana takes them away again. */
export async function removeMadeArcana(card: Card): Promise<void> {
  const made = eventsOf(card).filter(({ type }) => type === "arcanaMade");
  for (const place of made.keys()) await characterAt(card.system.actor)?.items.get(madeArcanaId(card, place))?.delete();
}

/** The sender's part, once the card is posted. */
export async function followUp(actor: CharacterActor, changes: Changes, card: Card): Promise<void> {
  const made = changes.arcana
    .map((system, place) => ({
      _id: madeArcanaId(card, place),
      type: "arcana" as const,
      name: t("Talents.madeArcana", { talent: changes.taken[0]?.name ?? "" }),
      system,
    }))
    .filter(({ _id }) => !actor.items.has(_id));
  if (made.length > 0) await actor.createEmbeddedDocuments("Item", made, { keepId: true });
  await addLentTalents(actor);
  for (const key of changes.crucibles)
    await (await import("../magic/crucibles.ts")).rollCrucible(key, { actor, link: { card, slot: "" } });
  for (const taken of changes.taken) Hooks.callAll("grimwild-community.offer", actor, taken, card);
}
