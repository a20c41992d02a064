import * as v from "valibot";
import type { CharacterActor } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { fateSlot, vexSlot } from "../../data/messages/results.ts";
import { derivedId } from "../../platform/ids.ts";
import { edition } from "../../platform/settings.ts";
import { consequenceSchema } from "../../rules/character/consequence-schema.ts";
import { type Harm, HARMS } from "../../rules/character/stats.ts";
import { checkCount, checkNamed, checkOwnCharacter } from "../checks.ts";
import { note } from "../jobs/note.ts";
import type { Link } from "../jobs/post.ts";
import { defineCharacterRequest } from "./character-request.ts";
import * as damage from "../../rules/character/damage.ts";

export const damageStep = defineCharacterRequest<damage.Consequence[]>({
  name: "inflict",
  payload: v.array(consequenceSchema),
  apply: (character, consequences, { stepId }) =>
    consequences.flatMap((consequence, index) => {
      const id = derivedId(stepId, index);
      const events = damage.inflict(character, consequence, id, edition());
      return [{ type: "hit" as const, consequence, id, length: events.length }, ...events];
    }),
});

const treatStep = defineCharacterRequest({ name: "treat", payload: v.picklist(HARMS), apply: damage.treat });

const endingStep = defineCharacterRequest({
  name: "chooseEnding",
  payload: v.picklist(damage.ENDINGS),
  apply(character, ending) {
    character.fateSettled = character.harm.dropped;
    if (ending === "retirement") character.retiring = true;
    return [];
  },
});

export function checkConsequences(consequences: readonly damage.Consequence[]): void {
  for (const consequence of consequences) {
    if (consequence.type !== "condition") continue;
    checkNamed(consequence.name);
    checkCount("pool", consequence.dice);
  }
}

/** Damages a character through the whole ladder, and says what happened. */
export async function inflict(
  actor: CharacterActor,
  consequences: damage.Consequence[],
  link?: Link,
): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  checkConsequences(consequences);
  return note(link ? "hitHard" : "damage", [damageStep(actor, consequences)], { actor, link });
}

export async function treat(actor: CharacterActor, harm: Harm): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return note("treatment", [treatStep(actor, harm)], { actor });
}

export function respondToVex(
  card: Card,
  actor: CharacterActor,
  response: (typeof damage.VEX_RESPONSES)[number],
): Promise<Card<"note">> {
  return note(response, [], { actor, link: { card, slot: vexSlot(actor) } });
}

/** A dropped character's player ends their story. It is announced, and nothing is done to the character. */
export function chooseEnding(
  card: Card,
  actor: CharacterActor,
  ending: (typeof damage.ENDINGS)[number],
): Promise<Card<"note">> {
  return note(ending, [endingStep(actor, ending)], { actor, link: { card, slot: fateSlot(actor) } });
}
