/** Checks on what a user or a macro hands to an operation. Each throws a refusal that names the cause. */
import { type CharacterActor, isCharacter } from "../data/actors/character.ts";
import { assertInWorld } from "../platform/documents.ts";
import { listOf, type Strings, t } from "../platform/i18n.ts";
import { isCount, MAX_DICE } from "../rules/dice/faces.ts";
import { Refusal } from "../rules/refusal.ts";

export function checkCount(what: keyof Strings["Count"], value: unknown, min = 0, max = MAX_DICE): void {
  if (!isCount(value, min, max))
    throw new Refusal("BadCount", { what: t(`Count.${what}`), value: String(value), min, max });
}

export function checkOneOf<Value extends string>(value: unknown, choices: readonly Value[]): asserts value is Value {
  if (!choices.includes(value as Value))
    throw new Refusal("BadChoice", { value: String(value), choices: listOf(choices) });
}

export function checkOwnCharacter(actor: unknown): asserts actor is CharacterActor {
  if (!isCharacter(actor)) throw new Refusal("NotACharacter");
  assertInWorld(actor);
  if (!actor.isOwner) throw new Refusal("NotAllowed", { name: actor.name });
}

export function checkSpark(actor: CharacterActor | undefined, spark: unknown): void {
  checkCount("spark", spark);
  const has = actor?.system.spark.value ?? 0;
  if (Number(spark) > has) throw new Refusal("NoSpark", { name: actor?.name ?? game.user.name, has });
}

export function checkNamed(text: string): void {
  if (!text.trim()) throw new Refusal("NeedsName");
}
