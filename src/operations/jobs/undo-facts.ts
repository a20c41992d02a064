/** What an undo records about a change, so that its card can say it in plain words. */
import { isCharacter } from "../../data/actors/character.ts";
import { bearerOf } from "../../data/talents.ts";
import type { UndoFact } from "../../rules/events.ts";
import { isRecord } from "../../rules/json.ts";
import { counterAt } from "../../rules/talents/index.ts";
import type { Change } from "./changes.ts";
import { isDocumentChange } from "./held-documents.ts";
import { isItemChange } from "./item-writes.ts";
import type { Draft, Store } from "./store.ts";

const NAMING_FIELDS = ["name", "label", "text", "moveName"];

function nameOf(entry: unknown): string | undefined {
  const names = isRecord(entry) ? NAMING_FIELDS.map((field) => entry[field]) : [];
  return names.find((name): name is string => typeof name === "string" && name !== "");
}

function talentFact({ path }: Change, draft: Draft, { document }: Store): UndoFact {
  const [, talent = "", , part, tracker = ""] = path.split(".");
  if (!isCharacter(document)) return { path };
  const counter = part === "trackers" ? counterAt(bearerOf(document, draft), { talent, tracker }) : undefined;
  if (counter?.kind === "points" || counter?.kind === "pool")
    return { path, label: counter.label, value: counter.value, isDice: counter.kind === "pool" };
  return { path, label: counter?.label ?? document.items.get(talent)?.name };
}

/** Call it once the draft has been put back. */
export function factOf(change: Change, draft: Draft, store: Store): UndoFact {
  const { path, before, after } = change;
  if (isItemChange(change)) return talentFact(change, draft, store);
  if (isDocumentChange(change) && before && after) return { path, label: nameOf(before) };
  const entry = before === undefined ? after : after === undefined ? before : undefined;
  if (isRecord(entry)) return { path, label: nameOf(entry), isThere: before !== undefined };

  const keys = path.split(".");
  const holders = keys.slice(2).map((_, depth) => foundry.utils.getProperty(draft, keys.slice(0, depth + 2).join(".")));
  return {
    path,
    label: holders.map(nameOf).findLast(Boolean),
    ...((typeof before === "number" || typeof before === "boolean") && { value: before }),
    ...(path.endsWith("pool.value") && { isDice: true }),
  };
}
