import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { revise, type Revision } from "../../../operations/creation/build.ts";
import type { Content } from "../../../operations/creation/catalogue.ts";
import { note } from "../../../operations/jobs/note.ts";
import { createStep } from "../../../operations/jobs/world-requests.ts";
import { assertGm, updatePaths } from "../../../platform/documents.ts";
import { randomId } from "../../../platform/ids.ts";
import { characterSource } from "../../../rules/creation/source.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { mainCharacters, mayBecomeSide } from "../data/quests.ts";
import { keptForSide, sideBlueprint, type SideChoices } from "../rules/side-character.ts";

/** A side character's one bond is with the main character, and a rolled name is one that nobody has. */
function sideCatalogue(content: Content) {
  const [main] = mainCharacters();
  const names = content.words.names.filter((name) => !game.actors.getName(name));
  return {
    ...content,
    others: main ? [{ actor: main.uuid, name: main.name }] : [],
    words: { ...content.words, ...(names.length > 0 && { names }) },
  };
}

/** Whatever is not chosen is filled in at random. They are played by whoever plays the main character. */
export async function makeSideCharacter(choices: SideChoices, content: Content, seed: number): Promise<Card<"note">> {
  assertGm();
  const [main] = mainCharacters();
  const catalogue = sideCatalogue(content);
  const { system, items, ...rest } = characterSource(sideBlueprint(choices, catalogue, seed), catalogue);
  const img = items.find(({ type }) => type === "talent")?.img;
  const source = {
    ...rest,
    _id: randomId(),
    ...(img && { img }),
    ...(main && { ownership: main.toObject().ownership }),
    system: { ...system, isSide: true, story: { value: 0 } },
    items: items.map((item) => ({ ...item, _id: randomId() })),
  };
  return note("sideJoins", [createStep("Actor", source)], { label: source.name });
}

/** Cuts a character from the builder down to a side character, and fills in at random whatever is still open. */
export async function finishAsSide(actor: CharacterActor, content: Content, seed: number): Promise<void> {
  assertGm();
  if (!mayBecomeSide(actor)) throw new Refusal("NotOffered");
  const catalogue = sideCatalogue(content);
  const cutDown: Revision = (blueprint) => {
    const side = sideBlueprint(keptForSide(blueprint, catalogue), catalogue, seed);
    // A bond ends when its words are taken away.
    const ended = blueprint.bonds
      .filter((bond) => !side.bonds.some((kept) => kept.actor === bond.actor))
      .map((bond) => ({ ...bond, text: "" }));
    Object.assign(blueprint, side, { core: undefined, bonds: [...side.bonds, ...ended] });
  };
  await revise(actor, content, cutDown, true);
  await updatePaths(actor, { "system.isSide": true, "system.story.value": 0, "system.spark.value": 0 });
}
