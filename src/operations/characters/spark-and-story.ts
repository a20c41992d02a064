import * as z from "zod/mini";
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { owns } from "../../platform/documents.ts";
import { Refusal } from "../../platform/refusal.ts";
import { gainSpark } from "../../rules/character/spark.ts";
import { checkOwnCharacter } from "../checks.ts";
import { note } from "../requests/note.ts";
import { defineCharacterRequest } from "./character-request.ts";

export const sparkStep = defineCharacterRequest({ name: "gainSpark", payload: z.null(), apply: gainSpark });

const bondSparkStep = defineCharacterRequest({
  name: "bondSpark",
  payload: z.object({ from: z.string() }),
  allowsOthers({ from }, { sender, store }) {
    const holder = characterAt(from);
    const bonds = Object.values(holder?.system.bonds ?? {});
    return owns(sender, holder) && bonds.some(({ actor }) => actor === store.document?.uuid);
  },
  apply: gainSpark,
});

const resolveArcStep = defineCharacterRequest({
  name: "resolveArc",
  payload: z.string(),
  apply(character, id) {
    const arc = Object.hasOwn(character.arcs, id) ? character.arcs[id] : undefined;
    if (!arc || arc.resolved) throw new Refusal("AlreadyDone");
    arc.resolved = true;
    return gainSpark(character);
  },
});

const spendStoryStep = defineCharacterRequest({
  name: "spendStory",
  payload: z.null(),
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
  payload: z.object({ id: z.string(), text: z.string() }),
  apply({ bonds }, { id, text }) {
    const bond = Object.hasOwn(bonds, id) ? bonds[id] : undefined;
    if (!bond) throw new Refusal("BondUnlinked");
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
