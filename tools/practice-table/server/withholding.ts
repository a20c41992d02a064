/** What a player is sent if Foundry keeps from them the world's actors and items that they may not see. */
import { DOCUMENT_OWNERSHIP_LEVELS } from "../shared/constants.ts";
import type { Data } from "../shared/objects.ts";
import { grantedLevel, isGM, type Member } from "../shared/permissions.ts";
import type { Write } from "../shared/protocol.ts";
import type { WorldData, WorldStore } from "./world-store.ts";

const WITHHELD_DOCUMENTS = ["Actor", "Item"];

/** One connection's part of the world. */
export class Withholding {
  readonly #sent = new Set<string>();

  constructor(
    private readonly user: Member,
    private readonly store: WorldStore,
  ) {}

  world(): WorldData {
    const world = this.store.all();
    for (const name of WITHHELD_DOCUMENTS) {
      world[name] = (world[name] ?? []).filter(({ _id }) => this.#review(name, String(_id)).after !== undefined);
    }
    return world;
  }

  /** The writes that stand for one that was stored. A document that comes into view is created, and one that leaves it deleted. */
  writesFor(write: Write): Write[] {
    if (write.parentUuid || !WITHHELD_DOCUMENTS.includes(write.documentName)) return [write];
    return write.records.flatMap((record): Write[] => {
      const { wasSent, after } = this.#review(write.documentName, String(record._id));
      if (!after) return wasSent ? [{ ...write, action: "delete", records: [{ _id: record._id }] }] : [];
      return [wasSent ? { ...write, records: [record] } : { ...write, action: "create", records: [after] }];
    });
  }

  #review(documentName: string, id: string): { wasSent: boolean; after?: Data } {
    const wasSent = this.#sent.delete(`${documentName}.${id}`);
    const record = this.store.get(documentName, id);
    if (!record) return { wasSent };
    const level = grantedLevel(this.user, { documentName, record });
    if (!isGM(this.user) && level === DOCUMENT_OWNERSHIP_LEVELS.NONE) return { wasSent };
    this.#sent.add(`${documentName}.${id}`);
    return { wasSent, after: record };
  }
}
