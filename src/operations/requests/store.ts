/** The things that requests change: an actor, an item, or the GM's suspense. */
import { isCharacter } from "../../data/actors/character.ts";
import { type ItemDraft, itemDrafts } from "../../data/talents.ts";
import { type GameDocument, owns, updatePaths, worldDocument } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { storedSuspense } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { updateOf } from "./changes.ts";
import { isItemChange, receiptOnItems, writeItems } from "./item-writes.ts";
import type { Ledger, Receipt } from "./ledger.ts";

/** A document's uuid, or `SUSPENSE`. */
export type Address = string;
export const SUSPENSE: Address = "suspense";

export interface Draft {
  system: unknown;
  /** For a character, their talents and arcana by id. */
  items?: Record<string, ItemDraft>;
}

export interface Store {
  name: string;
  document?: GameDocument;
  ledger: Ledger;
  /** A copy of the stored data, to change freely. */
  draft(): Draft;
  /** The receipt of a step that a writer began to store and did not finish. */
  halfWritten?(id: string, ticket: string): Receipt | undefined;
  /** Stores a request's changes together with its receipt. */
  write(id: string, receipt: Receipt, forget: string[]): Promise<void>;
}

const LEDGER_PATH = `flags.${SYSTEM_ID}.ledger`;

export function findStore(address: Address): Store | undefined {
  if (address === SUSPENSE) return suspenseStore();
  const document = worldDocument(address);
  return document && documentStore(document);
}

export function openStore(address: Address): Store {
  const store = findStore(address);
  if (!store) throw new Refusal("Deleted");
  return store;
}

/** Who applies requests to a store, in order: the connected player who owns it, then the connected GMs. */
export function writersOf({ document }: Pick<Store, "document">): User.Stored[] {
  const isAssigned = (user: User.Stored): number => Number(user.character === document);
  const connected = game.users.filter((user) => user.active).sort((a, b) => (a.id < b.id ? -1 : 1));
  const players = connected.filter((user) => !user.isGM && owns(user, document));
  const gms = connected.filter((user) => user.isGM);
  return [
    ...players.sort((a, b) => isAssigned(b) - isAssigned(a)),
    ...gms.sort((a, b) => Number(b.isActiveGM) - Number(a.isActiveGM)),
  ];
}

function documentStore(document: GameDocument): Store {
  const character = isCharacter(document) ? document : undefined;
  return {
    name: document.name,
    document,
    ledger: (foundry.utils.getProperty(document, LEDGER_PATH) ?? {}) as Ledger,
    draft: () => ({
      system: structuredClone(document._source.system),
      ...(character && { items: itemDrafts(character) }),
    }),
    halfWritten: (id, ticket) => character && receiptOnItems(character, id, ticket),
    async write(id, receipt, forget) {
      if (character && !receiptOnItems(character, id, receipt.ticket)) await writeItems(character, id, receipt);
      const changes = [
        ...receipt.changes.filter((change) => !isItemChange(change)),
        { path: `${LEDGER_PATH}.${id}`, after: receipt },
        ...forget.map((old) => ({ path: `${LEDGER_PATH}.${old}` })),
      ];
      if (!(await updatePaths(document, updateOf(changes)))) throw new Refusal("NotStored", { name: document.name });
    },
  };
}

function suspenseStore(): Store {
  const { value, ledger } = storedSuspense();
  return {
    name: t("Suspense.name"),
    ledger: ledger as Ledger,
    draft: () => ({ system: { suspense: value } }),
    async write(id, receipt, forget) {
      const kept = Object.entries(ledger).filter(([old]) => !forget.includes(old));
      await game.settings.set(SYSTEM_ID, "suspense", {
        value: Number(receipt.changes[0]?.after ?? value),
        ledger: { ...Object.fromEntries(kept), [id]: receipt },
      });
    },
  };
}

export const currentSuspense = (): number => storedSuspense().value;
