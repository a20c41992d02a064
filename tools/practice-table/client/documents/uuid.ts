import { EMBEDDED_FIELDS } from "../../shared/constants.ts";
import type { Data } from "../../shared/objects.ts";
import { game } from "../game/game.ts";
import type { CompendiumCollection } from "./compendium-collection.ts";
import type { Document } from "./document.ts";
import type { TokenDocument } from "./scene.ts";

interface Address {
  pack: CompendiumCollection | undefined;
  documentName: string;
  id: string;
  /** Names and ids, in turn, of the embedded documents below that one. */
  embedded: string[];
}

function addressOf(uuid: string): Address {
  const parts = uuid.split(".");
  const pack = parts[0] === "Compendium" ? game.packs.get(parts.splice(0, 3).slice(1).join(".")) : undefined;
  const [documentName = "", id = "", ...embedded] = uuid.startsWith("Compendium.") && !pack ? [] : parts;
  return { pack, documentName, id, embedded };
}

function descend(document: Document | null | undefined, [name, id, ...rest]: string[]): Document | null {
  if (!document || name === undefined) return document ?? null;
  if (document.documentName === "Token" && name === "Actor") return descend((document as TokenDocument).actor, rest);
  if (!EMBEDDED_FIELDS[document.documentName]?.[name]) return null;
  return descend(document.getEmbeddedCollection(name).get(id), rest);
}

/** Pack content that has not been loaded gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { pack, documentName, id, embedded } = addressOf(uuid ?? "");
  if (!pack) return descend(game.collections.get(documentName)?.get(id), embedded);
  if (embedded.length === 0) return pack.get(id) ?? pack.index.get(id) ?? null;
  if (strict) throw new Error(`fromUuidSync cannot read "${String(uuid)}", which is embedded in a pack's document.`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const { pack, documentName, id, embedded } = addressOf(uuid ?? "");
  return descend(pack ? await pack.getDocument(id) : game.collections.get(documentName)?.get(id), embedded);
}
