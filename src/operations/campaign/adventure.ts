import { contentsOf, type Source, unpackAdventure } from "../../convert/adventure.ts";
import { isPath } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { assertGm } from "../../platform/documents.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { edition } from "../../platform/settings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { counterpartsIn } from "../editions/counterparts.ts";
import { folderFor } from "../folders.ts";

interface Creatable {
  createDocuments(sources: object[], options: { keepId: true }): Promise<unknown>;
}

const importing = new KeyedQueue();

async function load(uuid: string): Promise<Source> {
  const found = (await fromUuid(uuid)) as { toObject(): Source } | null;
  if (!found) throw new Refusal("AdventureIncomplete", { uuid });
  return found.toObject();
}

/**
 * Brings an adventure into the world, and gives the world's copy of its journal. Whatever is there already is left as
 * it is, so a second import only restores what was deleted, or finishes one that was cut short.
 */
export async function importAdventure(uuid: string): Promise<JournalEntry.Stored> {
  assertGm();
  const source = await load(uuid);
  if (!contentsOf(source)) throw new Refusal("NotAnAdventure", { name: source.name });
  const findCounterpart = await counterpartsIn(edition());
  const unpacked = await unpackAdventure(uuid, load, async (from) => {
    const item: unknown = await fromUuid(from);
    return ((isPath(item) || isTalent(item)) && findCounterpart(item)?.target?.uuid) || from;
  });

  await importing.run(uuid, async () => {
    const collections = { Actor: game.actors, Item: game.items, JournalEntry: game.journal };
    for (const name of ["Actor", "Item", "JournalEntry"] as const) {
      const missing = unpacked[name].filter(({ _id }) => !collections[name].has(_id));
      const documents = CONFIG[name].documentClass as unknown as Creatable;
      if (missing.length === 0) continue;
      const folder = await folderFor(name, source._id, source.name);
      await documents.createDocuments(
        missing.map((each) => ({ ...each, folder })),
        { keepId: true },
      );
    }
  });
  const journal = game.journal.get(source._id);
  if (!journal) throw new Refusal("NotStored", { name: source.name });
  return journal;
}
