import { type DocumentName, documentNameOf, type DocumentSource, originOf } from "../../convert/importing/index.ts";
import { assertGm } from "../../platform/documents.ts";
import { randomId } from "../../platform/ids.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ownFolder } from "../folders.ts";
import type { Candidate } from "./preview.ts";
import { classOf, collectionOf, DOCUMENT_NAMES, originsInWorld } from "./world.ts";

const FEWEST_IN_A_WRITE = 25;
/** Each write draws the whole sidebar again, so a larger import makes larger writes and not more of them. */
const MOST_WRITES = 5;

const named = (name: DocumentName, sources: DocumentSource[]): DocumentSource[] =>
  sources.filter((source) => documentNameOf(source) === name);

/** Creating a document under an id that is in use would overwrite the one that has it. */
function withFreeIds(sources: DocumentSource[]): DocumentSource[] {
  const used = new Set<string>();
  return sources.map((source) => {
    const isTaken = used.has(source._id) || collectionOf(documentNameOf(source)).has(source._id);
    used.add(source._id);
    return isTaken ? { ...source, _id: randomId() } : source;
  });
}

async function takeBack(sources: DocumentSource[]): Promise<void> {
  for (const name of DOCUMENT_NAMES) {
    const ids = named(name, sources).flatMap(({ _id }) => (collectionOf(name).has(_id) ? _id : []));
    await classOf(name).deleteDocuments(ids);
  }
}

/** Creates all of the documents or none, and gives how many. One that has arrived since the preview is passed over. */
export async function importDocuments(
  chosen: readonly Candidate[],
  onProgress: (done: number) => void,
): Promise<number> {
  assertGm();
  const origins = originsInWorld();
  const sources = withFreeIds(
    chosen.flatMap(({ source, isAlreadyHere }) => (isAlreadyHere || !origins.has(originOf(source)) ? source : [])),
  );
  const inAWrite = Math.max(FEWEST_IN_A_WRITE, Math.ceil(sources.length / MOST_WRITES));
  let done = 0;
  try {
    for (const name of DOCUMENT_NAMES) {
      const own = structuredClone(named(name, sources));
      const folder = own.length > 0 ? await ownFolder(name, "imported") : null;
      const waiting = own.map((source) => ({ ...source, folder }));
      while (waiting.length > 0) {
        const next = waiting.splice(0, inAWrite);
        await classOf(name).createDocuments(next, { keepId: true });
        const missing = next.find(({ _id }) => !collectionOf(name).has(_id));
        if (missing) throw new Refusal("NotStored", { name: missing.name });
        onProgress((done += next.length));
      }
    }
  } catch (error) {
    await takeBack(sources);
    throw new Refusal("ImportFailed", { reason: error instanceof Error ? error.message : String(error) });
  }
  return done;
}
