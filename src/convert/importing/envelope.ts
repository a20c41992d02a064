/** What a stored document is, which game it comes from, and what identifies it. */
import { SYSTEM_ID } from "../stored.ts";
import { type DocumentName, documentNameOf, idIn, originOf } from "./documents.ts";
import { Refused } from "./report.ts";
import { type Fields, fieldsOf, isFields, lineOf, listOf, textOf } from "./values.ts";

/** The old system, and the forks that store the same shapes. */
const OLD_SYSTEMS = ["grimwild", "grimwild-ce", "grimwild-action"];

/** Each old type, with fields of which it has at least one. Other games use some of the same names for their types. */
const OLD_TYPES = {
  character: ["stats.bra", "bloodied", "spark"],
  monster: ["role", "tier", "sensories", "moves", "desires"],
  linkedChallenge: ["moves", "traits", "pool", "biography"],
  talent: ["trackers", "resources", "core", "notes.label"],
  arcana: ["trackers", "touchstones", "tier", "quantity"],
  equipment: ["roll.diceNum", "touchstones"],
  challenge: ["pool", "roll", "suspense"],
};
export type OldType = keyof typeof OLD_TYPES | "table" | "scene";

const OLD_ACTORS = ["character", "monster", "linkedChallenge"];
const HELD_BY_ADVENTURES = ["actors", "items", "tables", "scenes", "journal"];

export interface Envelope {
  source: Fields;
  name: string;
  type: OldType | "ours";
  documentName: DocumentName | "Scene";
  id: string | undefined;
  origin: string;
}

export function assertOurGame(systemId: string): void {
  if (systemId && ![...OLD_SYSTEMS, SYSTEM_ID].includes(systemId)) throw new Refused("otherGame", { system: systemId });
}

/** Opens lists, adventures and the output of `convert`. */
export function documentsWithin(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(documentsWithin);
  const fields = fieldsOf(value);
  if (Array.isArray(fields.documents)) return fields.documents;
  const isAdventure = Array.isArray(fields.actors) && Array.isArray(fields.scenes);
  return isAdventure ? HELD_BY_ADVENTURES.flatMap((field) => listOf(fields[field])) : [value];
}

/** Foundry's own kinds of document that hold nothing of the old system's. */
export function coreKindOf(value: unknown): "Folder" | "JournalEntry" | "Macro" | "Playlist" | undefined {
  const fields = fieldsOf(value);
  if (!("name" in fields) || "system" in fields || "tokens" in fields) return undefined;
  if ("pages" in fields) return "JournalEntry";
  if ("command" in fields) return "Macro";
  if ("sounds" in fields) return "Playlist";
  return "sorting" in fields ? "Folder" : undefined;
}

function typeOf(source: Fields, systemId: string): Envelope["type"] {
  if (systemId === SYSTEM_ID || originOf(source)) return "ours";
  if ("results" in source) return "table";
  if (!isFields(source.system)) return "scene";
  const type = textOf(source.type);
  const has = (path: string): boolean =>
    path.split(".").reduce<unknown>((holder, step) => fieldsOf(holder)[step], source.system) !== undefined;
  const signs = Object.entries(OLD_TYPES).find(([name]) => name === type)?.[1];
  if (!signs || !(systemId || signs.some(has))) throw new Refused("unknownType", { type });
  return type as OldType;
}

function documentNameFor(type: Envelope["type"], source: Fields): Envelope["documentName"] {
  if (type === "scene") return "Scene";
  return OLD_ACTORS.includes(type) ? "Actor" : type === "ours" || type === "table" ? documentNameOf(source) : "Item";
}

export function openEnvelope(value: unknown): Envelope {
  const source = fieldsOf(value);
  const [stats, flags] = [fieldsOf(source._stats), fieldsOf(source.flags)];
  const exported = fieldsOf(stats.exportSource ?? flags.exportSource);
  const isScene = "tokens" in source || "quickPools" in fieldsOf(flags.grimwild);
  if (!("name" in source) || !(isFields(source.system) || "results" in source || isScene))
    throw new Refused("notADocument");
  const systemId = textOf(exported.systemId ?? exported.system ?? stats.systemId);
  assertOurGame(systemId);

  const [name, type] = [lineOf(source.name), typeOf(source, systemId)];
  const documentName = documentNameFor(type, source);
  const id = idIn(source._id) ?? idIn(exported.uuid);
  const origin = originOf(source) || `${documentName}.${id ?? [type, name, textOf(stats.createdTime)].join(".")}`;
  return { source, name, type, documentName, id, origin };
}
