import type { Content } from "../../../src/rules/content.ts";
import type { EntryBase, EntryContext, Kind } from "./kind.ts";

interface ItemKind<Entry extends EntryBase, Stored extends Content> extends Pick<
  Kind<Entry>,
  "name" | "schema" | "facts"
> {
  pack: Omit<Kind["pack"], "type">;
  /** The Item's `system`, less the key, description and editions that all share. */
  toSystem(entry: Entry, context: EntryContext): Omit<Stored, keyof Content>;
}

/** A kind whose entries each become one Item. */
export function itemKind<Entry extends EntryBase & { icon: string; text: string }, Stored extends Content>(
  kind: ItemKind<Entry, Stored>,
): Kind<Entry> {
  return {
    ...kind,
    pack: { ...kind.pack, type: "Item" },
    toDocuments: (entry, context) => [
      {
        _id: context.id(),
        name: entry.name,
        type: kind.name,
        img: context.picture(entry.icon, ["icon"]),
        system: {
          key: context.key,
          description: context.html(entry.text, ["text"]),
          ...(entry.editions && { editions: entry.editions }),
          ...kind.toSystem(entry, context),
        },
        effects: [],
      },
    ],
  };
}
