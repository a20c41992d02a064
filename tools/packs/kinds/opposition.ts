import type { GmSource, NewId } from "../../../src/convert/documents/index.ts";
import type { Draft } from "../output/records.ts";
import { SYSTEM_ID } from "../package.ts";
import type { EntryContext } from "./kind.ts";

/** Ids for an entry's parts, which stay the same from one build to the next. */
export function idsFor(context: EntryContext): NewId {
  let count = 0;
  return () => context.id(`${context.key}#${++count}`);
}

/** Gives one of the GM's documents its entry's id, key, name, picture and text. */
export function toDraft(
  source: GmSource,
  entry: { name: string; icon: string; text: string; editions?: string[] | undefined },
  context: EntryContext,
): Draft {
  const { key } = context;
  const { name } = entry;
  const img = context.picture(entry.icon, ["icon"]);
  const system = { ...source.system, key, description: context.html(entry.text, ["text"]) };
  const flags = entry.editions && { flags: { [SYSTEM_ID]: { editions: entry.editions } } };
  const draft = { ...source, _id: context.id(), name, img, system, ...flags };
  if (source.type === "challenge") return draft;

  const items = source.items.map((item, index) => ({
    ...item,
    img,
    name: item.name === source.name ? name : item.name,
    system: { ...item.system, key: `${key}-${index + 1}` },
  }));
  return { ...draft, items, prototypeToken: { name, texture: { src: img }, actorLink: source.type !== "monster" } };
}
