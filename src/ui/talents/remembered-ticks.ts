/** A tick that costs nothing starts as its character last left it in this scene. The log is the only record of that. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { type Card, isCard } from "../../data/messages/cards.ts";
import { isUndone, sceneOpening } from "../../data/messages/links.ts";
import { rollerOf } from "../../operations/talents/roller.ts";
import {
  findOffer,
  isSameOffer,
  type OfferOption,
  planTalentRoll,
  type RollRequest,
} from "../../rules/talents/index.ts";
import { effectName, poolsThrown } from "../../rules/talents/offer.ts";

/** How many of the latest messages are looked through. */
const REACH = 100;

const HARMLESS: readonly string[] = ["dice", "ignore", "tag", "say"];

/** The ticks that talents offer on a roll or an assist, and that can be paid for. */
export function ticksOn(actor: CharacterActor, request: RollRequest): OfferOption[] {
  const planned = planTalentRoll(rollerOf(actor), request);
  return planned.ok ? planned.options.filter(({ refusal }) => !refusal) : [];
}

export const asksSomething = ({ needs }: OfferOption): boolean => Object.values(needs).some(Boolean);

/** It pays nothing, asks nothing, throws no pool and changes no tracker. */
function isFree(actor: CharacterActor, option: OfferOption): boolean {
  if (option.isAutomatic || Object.keys(option.cost).length > 0 || asksSomething(option)) return false;
  const { offer } = findOffer(rollerOf(actor), option.ref);
  return poolsThrown(offer).length === 0 && (offer.do ?? []).every((effect) => HARMLESS.includes(effectName(effect)));
}

export function rememberedTicks(actor: CharacterActor, options: readonly OfferOption[]): OfferOption[] {
  const free = options.filter((option) => isFree(actor, option));
  if (free.length === 0) return [];
  const since = sceneOpening()?.timestamp ?? 0;
  const latest: unknown[] = game.messages.contents.slice(-REACH);
  const rolls = latest
    .filter((card) => isCard(card, "roll"))
    .filter((card) => card.system.actor === actor.uuid && card.timestamp >= since && !isUndone(card));

  return free.filter(({ ref }) => {
    const took = ({ system }: Card<"roll">): boolean =>
      (system.talents.taken ?? []).some((one) => isSameOffer(one, ref));
    const offered = ({ system: { kind, stat, tags } }: Card<"roll">): boolean =>
      ticksOn(actor, { choices: { kind, stat: stat || null, tags } }).some((option) => isSameOffer(option.ref, ref));
    const last = rolls.findLast((card) => took(card) || offered(card));
    return last !== undefined && took(last);
  });
}
