/** The effects that change a sheet, or ask the caller to do something. */
import { CONDITION_DURATIONS } from "../character/character.ts";
import { type Consequence, inflict } from "../character/damage.ts";
import { lessen } from "../character/stakes.ts";
import { STATS } from "../character/stats.ts";
import { isCount } from "../dice/faces.ts";
import type { GameEvent } from "../events.ts";
import { badInput } from "./bad-input.ts";
import type { Taking } from "./changes.ts";
import { counterFor } from "./counters.ts";
import { restoreEntries, storeEntries } from "./choices.ts";
import {
  applySheetChange,
  type CharacterChange,
  damageIn,
  type Hit,
  isOwnHit,
  markedStats,
  reversalOf,
  undoHit,
} from "./damage.ts";
import { shift, unshift } from "./forms.ts";
import {
  choiceFor,
  clearable,
  entriesGiven,
  facesGained,
  holderOf,
  isText,
  type OfferInput,
  oneOf,
  takeable,
} from "./input.ts";
import type { Damage, Effect, EffectOf, Who } from "./schema.ts";
import { titleOf, trackerChanged } from "./trackers.ts";
import { makeArcana, rebuild, salvage } from "./workshop.ts";

function targets(who: Who, { held, input: { characters }, facts }: Taking): string[] {
  if (who === "me") return [held.bearer.id];
  if (who === "roller") return facts.roller ? [facts.roller] : [];
  const fits = Array.isArray(characters) && characters.every((id) => isText(id) && id !== held.bearer.id);
  return fits && (who === "allies" || characters.length <= 1) ? [...new Set(characters)] : badInput("characters");
}

function changeSheets(taking: Taking, who: Who | undefined, changeFor: (id: string) => CharacterChange): GameEvent[] {
  const { bearer } = taking.held;
  return targets(who ?? "me", taking).flatMap((character) => {
    const change = changeFor(character);
    if (character === bearer.id) return applySheetChange(bearer.character, change, taking.id, bearer.house?.edition);
    taking.changes.others.push({ character, change });
    return [];
  });
}

function gain(effect: EffectOf<"gain">, taking: Taking): GameEvent[] {
  const { held, changes, input } = taking;
  const { gain: key, n = 1, who } = effect;
  const count = n === "full" ? 1 : n;
  if (key === "spark" && n !== "full") return changeSheets(taking, who, () => ({ type: "spark", n }));
  if (key === "suspense" || key === "foeSuspense") changes[key] += count;

  const counter = counterFor(held, key, ({ value, max }) => (count < 0 ? value > 0 : value < max));
  if (!counter) return [];
  const { value, max, label } = counter;
  if (counter.kind === "pools") {
    const name = isText(input.name) ? input.name : badInput("name");
    counter.store([...counter.pools, { id: taking.id, name, value: max }]);
    return trackerChanged(titleOf(label, name), { kind: "pool" }, 0, max);
  }
  if (counter.kind === "faces") {
    const faces = [...counter.faces, ...taking.throwDice(facesGained(effect, counter))].slice(Math.max(0, -count));
    counter.store(faces);
    return [{ type: "facesKept", tracker: label, faces }];
  }
  const wanted = n === "full" && max < Infinity ? max : value + count;
  // A value that was raised past its maximum by hand is not pulled back down.
  return counter.store(Math.max(0, effect.pastMax ? wanted : Math.min(wanted, Math.max(value, max))));
}

function clear(effect: EffectOf<"clear">, taking: Taking): GameEvent[] {
  const { held, input } = taking;
  const allowed = clearable(effect, held);
  if (allowed.length === 0) return [];
  const damage = oneOf("damage", allowed, effect.clear.length > 1 ? input.damage : undefined);
  return changeSheets(taking, effect.who, (id) => {
    if (damage !== "mark") return { type: "clear", damage };
    if (id === held.bearer.id)
      return { type: "clear", damage, stat: oneOf("stat", markedStats(held.bearer.character), input.stat) };
    const stat = input.marks?.[id] ?? input.stat;
    return { type: "clear", damage, ...(stat && { stat: oneOf("marks", STATS, stat) }) };
  });
}

function consequenceOf(damage: Damage, { stats }: EffectOf<"take">, { stat, condition }: OfferInput): Consequence {
  switch (damage) {
    case "mark":
      return { type: "mark", stat: oneOf("stat", stats ?? STATS, stat) };
    case "bloodied":
    case "rattled":
      return { type: "harm", harm: damage };
    case "desperate":
      return { type: "harm", harm: "bloodied", severe: true };
    case "condition": {
      if (!isText(condition?.name) || !isCount(condition.dice)) return badInput("condition");
      return { ...condition, type: "condition", duration: oneOf("condition", CONDITION_DURATIONS, condition.duration) };
    }
    default:
      return { type: damage };
  }
}

function take(effect: EffectOf<"take">, taking: Taking): GameEvent[] {
  const damage = oneOf(
    "damage",
    takeable(effect, taking.held),
    effect.take.length > 1 ? taking.input.damage : undefined,
  );
  const consequence = consequenceOf(damage, effect, taking.input);
  return changeSheets(taking, effect.who, () => ({ type: "take", consequence }));
}

function choose({ choose: key, mode }: EffectOf<"choose">, { held, input }: Taking): GameEvent[] {
  const choice = choiceFor(held, key);
  const holder = holderOf(held, key);
  if (!choice || !holder || (mode === "ifBlank" && choice.entries.length > 0)) return [];
  const entries = mode === "clear" ? [] : entriesGiven(input);
  if (mode === "add") storeEntries(holder, key, held.bearer.level, [...choice.entries, ...entries], entries.length);
  else storeEntries(holder, key, held.bearer.level, entries);
  return mode === "clear" ? [] : [{ type: "choiceMade", choice: choice.label, entries }];
}

function negate(hit: Hit, { held: { bearer }, changes }: Taking): GameEvent[] {
  changes.negated = true;
  if (isOwnHit(hit, bearer)) {
    undoHit(bearer.character, hit);
    return [{ type: "negated" }];
  }
  changes.others.push(...reversalOf(hit).map((change) => ({ character: hit.victim ?? "", change })));
  return [];
}

/** Takes back the bearer's own hit, and deals what a messy defense would have left. A mark falls where there is room. */
function lessenHit(hit: Hit, { held: { bearer }, changes, id }: Taking): GameEvent[] {
  const { character, house } = bearer;
  changes.negated = true;
  undoHit(character, hit);
  const isMental = damageIn(hit).includes("rattled");
  const [first, second] = isMental ? (["wits", "presence"] as const) : (["brawn", "agility"] as const);
  const left = lessen(hit.consequence, character.stats[first].marked ? second : first);
  return [
    { type: left.length > 0 ? "lessened" : "negated" },
    ...left.flatMap((consequence) => inflict(character, consequence, id, house?.edition)),
  ];
}

/** Applies an effect if it is one of these, and passes over it if it changes a roll. */
export function applySheetEffect(effect: Effect, taking: Taking): GameEvent[] {
  const { held, changes, input, facts } = taking;
  if (effect === "rollPool") changes.poolRolls++;
  if (effect === "unshift") return unshift(held.bearer);
  if (effect === "negate" && facts.hit) return negate(facts.hit, taking);
  if (effect === "lessen" && facts.hit && isOwnHit(facts.hit, held.bearer)) return lessenHit(facts.hit, taking);
  if (effect === "takeHit" && facts.hit)
    return applySheetChange(
      held.bearer.character,
      { type: "take", consequence: facts.hit.consequence },
      taking.id,
      held.bearer.house?.edition,
    );
  if (typeof effect === "string") return [];

  if ("gain" in effect) return gain(effect, taking);
  if ("set" in effect) return counterFor(held, effect.set)?.store(effect.to) ?? [];
  if ("clear" in effect) return clear(effect, taking);
  if ("take" in effect) return take(effect, taking);
  if ("setup" in effect) return changeSheets(taking, effect.who, () => ({ type: "setup", label: effect.setup }));
  if ("choose" in effect) return choose(effect, taking);
  if ("shift" in effect) return shift(held.bearer, held.talent, effect.shift, input.form);
  if ("say" in effect)
    return [{ type: "said", text: oneOf("entry", effect.say, effect.say.length > 1 ? input.entry : undefined) }];
  if ("draw" in effect) changes.crucibles.push(effect.draw);
  if ("restore" in effect) return restoreEntries(holderOf(held, effect.restore) ?? held.talent, effect.restore);
  if ("rebuild" in effect) return rebuild(taking);
  if ("salvage" in effect) return salvage(effect, taking);
  if ("arcana" in effect) makeArcana(effect, taking);
  return [];
}
