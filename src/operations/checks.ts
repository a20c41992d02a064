/** Checks on what a user or a macro hands to an operation. Each throws a refusal that names the cause. */
import { type CharacterActor, isCharacter } from "../data/actors/character.ts";
import { assertInWorld } from "../platform/documents.ts";
import { listOf, type Strings, t } from "../platform/i18n.ts";
import { isCount, MAX_DICE } from "../rules/dice/faces.ts";
import { Refusal } from "../rules/refusal.ts";

/** As a macro would have written it, so that "1" can be told from 1. */
function asWritten(value: unknown): string {
  if (value instanceof foundry.abstract.Document) return String(value.documentName);
  return typeof value === "string" || Array.isArray(value) ? JSON.stringify(value).slice(0, 60) : String(value);
}

const SHAPES = {
  options: (value: unknown) => typeof value === "object" && value !== null && !Array.isArray(value),
  list: (value: unknown) => Array.isArray(value) || value instanceof Set,
  switch: (value: unknown) => typeof value === "boolean",
  text: (value: unknown) => typeof value === "string",
};

export function checkArgument(name: string, value: unknown, shape: keyof typeof SHAPES): void {
  if (!SHAPES[shape](value))
    throw new Refusal("BadArgument", { name, value: asWritten(value), shape: t(`Shape.${shape}`) });
}

/** Checks a macro's object of options, and the shape of each one that it gives. */
export function checkOptions(options: unknown, shapes: Record<string, keyof typeof SHAPES> = {}): void {
  checkArgument("options", options, "options");
  for (const [name, shape] of Object.entries(shapes)) {
    const value = (options as Record<string, unknown>)[name];
    if (value !== undefined) checkArgument(name, value, shape);
  }
}

export function checkCount(what: keyof Strings["Count"], value: unknown, min = 0, max = MAX_DICE): void {
  if (!isCount(value, min, max))
    throw new Refusal("BadCount", { what: t(`Count.${what}`), value: asWritten(value), min, max });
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
