/** The controls that set a stored value, or step it up and down. */
import { findPool } from "../../data/pools.ts";
import { emptyPool } from "../../operations/pools/by-hand.ts";
import { type GameDocument, updatePaths, worldDocument } from "../../platform/documents.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { MAX_DICE } from "../../rules/dice/faces.ts";
import { Refusal } from "../../rules/refusal.ts";

/** A path may start with another document's uuid and a `#`, which also gives each control an id of its own. */
async function placeOf(document: unknown, path: string): Promise<[GameDocument, string]> {
  const [place = "", uuid] = path.split("#").toReversed();
  const target: unknown = uuid ? (worldDocument(uuid) ?? (await fromUuid(uuid))) : document;
  if (!(target instanceof Actor || target instanceof Item)) throw new Refusal("Deleted");
  return [target as GameDocument, place];
}

export async function setValue(document: unknown, { path = "", value = "" }: DOMStringMap): Promise<void> {
  const [target, place] = await placeOf(document, path);
  await updatePaths(target, { [place]: JSON.parse(value) as unknown });
}

const stepping = new KeyedQueue();

/** Each press starts from what the one before it left, however fast they come. */
export async function stepValue(document: unknown, { path = "", by, pool: ref }: DOMStringMap): Promise<void> {
  const [target, place] = await placeOf(document, path);
  await stepping.run(target.uuid, async () => {
    const from = Number(foundry.utils.getProperty(target, place) ?? 0);
    const to = Math.max(0, from + Number(by));
    if (to === from || (ref && to > MAX_DICE)) return;
    const pool = ref && to === 0 ? findPool(ref) : undefined;
    await (pool?.inPlay ? emptyPool(pool) : updatePaths(target, { [place]: to }));
  });
}
