/** The effects that make, rebuild and take apart the bearer's arcana. */
import type { GameEvent } from "../events.ts";
import { badInput } from "./bad-input.ts";
import type { Taking } from "./changes.ts";
import { storeEntries } from "./choices.ts";
import { arcanaOf, choiceFor, entriesGiven, holderOf, oneOf } from "./input.ts";
import type { EffectOf } from "./schema.ts";

function pickedArcana({ held, input }: Taking) {
  const all = arcanaOf(held);
  const ids = all.map(({ id }) => id);
  return all[ids.indexOf(oneOf("arcana", ids, input.arcana))] ?? badInput("arcana");
}

export function makeArcana({ arcana: tier, kind, touchstones }: EffectOf<"arcana">, { changes, input }: Taking): void {
  changes.arcana.push({ tier, kind, ...(touchstones && { touchstones: entriesGiven(input), name: input.name }) });
}

/** Only the touchstones change, so whatever it has spent stays spent. */
export function rebuild(taking: Taking): GameEvent[] {
  const arcana = pickedArcana(taking);
  arcana.touchstones = entriesGiven(taking.input);
  return [{ type: "choiceMade", choice: arcana.name, entries: arcana.touchstones }];
}

export function salvage({ salvage: key }: EffectOf<"salvage">, taking: Taking): GameEvent[] {
  const { held, changes } = taking;
  const { id, name, touchstones = [] } = pickedArcana(taking);
  const choice = choiceFor(held, key);
  const holder = holderOf(held, key);
  if (!choice || !holder) return [];
  const known = choice.entries.map((entry) => entry.toLowerCase());
  const entries = touchstones.filter((word) => !known.includes(word.toLowerCase()));
  storeEntries(holder, key, held.bearer.level, [...choice.entries, ...entries], entries.length);
  changes.destroyed.push(id);
  const learnt: GameEvent[] = entries.length > 0 ? [{ type: "choiceMade", choice: choice.label, entries }] : [];
  return [{ type: "arcanaDestroyed", item: name }, ...learnt];
}
