import { applyChanges } from "./changes.ts";
import { asData, asRecords, type Data, deepClone } from "./objects.ts";

/**
 * An unlinked token's actor: the world actor with the token's `delta` laid over it. Once the token changes an embedded
 * list, the delta holds the whole of that list.
 */
export function tokenActorRecord(worldActor: Data, token: Data): Data {
  const record = applyChanges(deepClone(worldActor), asData(token.delta));
  return { ...record, items: asRecords(record.items), effects: asRecords(record.effects), _id: worldActor._id };
}

/** Keeps a token's `delta` in step with a change to its actor, whose record has already taken that change. */
export function recordInDelta(token: Data, actor: Data, documentName: string, changes: Data[]): void {
  const delta = asData(token.delta);
  if (documentName === "Actor") for (const change of changes) applyChanges(delta, change);
  else applyChanges(delta, { items: actor.items, effects: actor.effects });
  token.delta = delta;
}
