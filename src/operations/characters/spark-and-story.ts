import * as v from "valibot";
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { owns } from "../../platform/documents.ts";
import { gainSpark } from "../../rules/character/spark.ts";
import { Refusal } from "../../rules/refusal.ts";
import { checkOwnCharacter } from "../checks.ts";
import { note } from "../jobs/note.ts";
import { receiptIdOf } from "../jobs/receipts.ts";
import { findStore } from "../jobs/store.ts";
import { defineCharacterRequest } from "./character-request.ts";

export const sparkStep = defineCharacterRequest({ name: "gainSpark", payload: v.null(), apply: gainSpark });

const bondSparkStep = defineCharacterRequest({
  name: "bondSpark",
  payload: v.object({ from: v.string() }),
  /** It is earned by a bond with this character that the same job has reworded. */
  allowsOthers({ from }, { sender, store, cardId }) {
    const holder = characterAt(from);
    const { changes = [], by } = findStore(from)?.receipts[receiptIdOf(cardId, from)] ?? {};
    const reworded = Object.entries(holder?.system.bonds ?? {}).filter(([id]) =>
      changes.some(({ path }) => path === `system.bonds.${id}.text`),
    );
    return by === sender.id && owns(sender, holder) && reworded.some(([, { actor }]) => actor === store.document?.uuid);
  },
  apply: gainSpark,
});

const resolveArcStep = defineCharacterRequest({
  name: "resolveArc",
  payload: v.string(),
  apply(character, id) {
    const arc = Object.hasOwn(character.arcs, id) ? character.arcs[id] : undefined;
    if (!arc || arc.resolved) throw new Refusal("AlreadyDone");
    arc.resolved = true;
    return gainSpark(character);
  },
});

export const spendStoryStep = defineCharacterRequest({
  name: "spendStory",
  payload: v.null(),
  apply({ story }, _, { store }) {
    if (story.value < 1) throw new Refusal("NoStory", { name: store.name });
    return [{ type: "storySpent", to: --story.value }];
  },
});

export async function tangle(actor: CharacterActor): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return note("tangle", [sparkStep(actor, null)], { actor });
}

export async function addStoryDetail(actor: CharacterActor): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return note("storyDetail", [spendStoryStep(actor, null)], { actor });
}

export async function resolveArc(actor: CharacterActor, id: string): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return note("arc", [resolveArcStep(actor, id)], { actor, label: actor.system.arcs[id]?.text });
}

const rewordBondStep = defineCharacterRequest({
  name: "rewordBond",
  payload: v.object({ id: v.string(), text: v.string() }),
  apply({ bonds }, { id, text }) {
    const bond = Object.hasOwn(bonds, id) ? bonds[id] : undefined;
    if (!bond) throw new Refusal("BondUnlinked");
    if (bond.text === text) throw new Refusal("BondUnchanged");
    bond.text = text;
    return [{ type: "bondChanged", bond: text }];
  },
});

/** It is the other character who takes spark. */
export async function changeBond(actor: CharacterActor, id: string, text: string): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  const bond = actor.system.bonds[id];
  const other = characterAt(bond?.actor ?? "");
  if (!bond || !other) throw new Refusal("BondUnlinked");
  return note("bond", [rewordBondStep(actor, { id, text }), bondSparkStep(other, { from: actor.uuid })], { actor });
}
