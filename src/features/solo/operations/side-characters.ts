import type { Card } from "../../../data/messages/cards.ts";
import type { Content } from "../../../operations/creation/catalogue.ts";
import { note } from "../../../operations/jobs/note.ts";
import { createStep } from "../../../operations/jobs/world-requests.ts";
import { assertGm } from "../../../platform/documents.ts";
import { randomId } from "../../../platform/ids.ts";
import { characterSource } from "../../../rules/creation/source.ts";
import { mainCharacters } from "../data/quests.ts";
import { sideBlueprint, type SideChoices } from "../rules/side-character.ts";

/** Whatever is not chosen is filled in at random. They are played by whoever plays the main character. */
export async function makeSideCharacter(choices: SideChoices, content: Content, seed: number): Promise<Card<"note">> {
  assertGm();
  const [main] = mainCharacters();
  const catalogue = { ...content, others: main ? [{ actor: main.uuid, name: main.name }] : [] };
  const names = content.words.names.filter((name) => !game.actors.getName(name));
  const words = { ...content.words, ...(names.length > 0 && { names }) };
  const { system, items, ...rest } = characterSource(sideBlueprint(choices, { ...catalogue, words }, seed), catalogue);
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
