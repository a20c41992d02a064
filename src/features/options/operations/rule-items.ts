/** Each character carries their own copy of every house rule in force, which holds their pools and stays while it is off. */
import * as v from "valibot";
import { allCharacters, type CharacterActor } from "../../../data/actors/character.ts";
import { loadContent } from "../../../data/content.ts";
import { houseRules } from "../../../data/house-rules.ts";
import { isRule } from "../../../data/items/rule.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { createIn } from "../../../operations/jobs/held-documents.ts";
import { messageData } from "../../../operations/jobs/post.ts";
import { runJob } from "../../../operations/jobs/run-job.ts";
import { documentSchema } from "../../../operations/jobs/world-requests.ts";
import { copyToCarry, nextItemSort } from "../../../operations/talents/items.ts";
import { derivedId, randomId } from "../../../platform/ids.ts";
import { KeyedQueue } from "../../../platform/queue.ts";
import { withoutSides } from "../data/table.ts";

/** The copy's id follows from its key, so two people who give it at once make one. */
const giveStep = defineCharacterRequest({
  name: "options.giveRule",
  payload: documentSchema,
  apply(_, source, { draft }) {
    createIn(draft, "Item", source);
    return [];
  },
});

const lacks = (actor: CharacterActor, key: string): boolean =>
  !(actor.items.contents as unknown[]).some((item) => isRule(item) && item.system.key === key);

const giving = new KeyedQueue();

/** Gives the characters whom this user owns whatever they lack. It posts no card. */
export const giveRulesInForce = (): Promise<void> =>
  giving.run("", async () => {
    const steps = [];
    for (const key of houseRules().inForce ?? []) {
      const takers = withoutSides(allCharacters()).filter((actor) => actor.isOwner && lacks(actor, key));
      const rule = takers.length > 0 ? await loadContent("rule", key) : undefined;
      if (!rule) continue;
      const copy = { ...copyToCarry(rule), _id: derivedId("rule", key) };
      steps.push(
        ...takers.map((actor) => giveStep(actor, v.parse(documentSchema, { ...copy, sort: nextItemSort(actor) }))),
      );
    }
    if (steps.length === 0) return;
    const message = messageData({ type: "note", system: { topic: "rulesChanged" } });
    const parts = [{ cardId: randomId(), steps, message, isOptional: true }];
    await runJob({ claims: [], parts, undoes: [] }, () => true);
  });
