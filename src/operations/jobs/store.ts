/** The things that requests change: an actor, an item, the GM's suspense, or the world itself. */
import { isCharacter } from "../../data/actors/character.ts";
import { type ItemDraft, itemDrafts } from "../../data/talents.ts";
import { type GameDocument, owns, updatePaths, worldDocument } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { plainWorldSettings, storedSuspense } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { refuse } from "../../rules/refusal.ts";
import { type Change, updateOf } from "./changes.ts";
import type { DocumentData } from "./held-documents.ts";
import type { Receipt, Receipts } from "./receipts.ts";

/** A document's uuid, `SUSPENSE` or `WORLD`. */
export type Address = string;
export const SUSPENSE: Address = "suspense";
/** It holds the system's settings, and the actors and items that belong to no other document. */
export const WORLD: Address = "world";

/** The copy of a store's data that a request changes. */
export interface Draft {
  system: unknown;
  /** For a character, their talents and arcana by id. */
  items?: Record<string, ItemDraft>;
  /** For the world, the system's settings by key. */
  settings?: Record<string, unknown>;
  /** The documents to create in the store, to delete from it, or with `was` to rewrite. See `held-documents.ts`. */
  documents: Record<
    string,
    { source: DocumentData | undefined; isMove?: boolean | undefined; was?: DocumentData | undefined }
  >;
  /** The receipts to bring back, or with `undefined` to cancel. */
  receipts: Record<string, Receipt | undefined>;
}

export interface Store {
  name: string;
  document?: GameDocument;
  receipts: Receipts;
  data(): Pick<Draft, "system" | "items" | "settings">;
  /** Stores changes to `system`, and receipts, in one write. A receipt that is `undefined` is forgotten. */
  write(changes: Change[], receipts: Draft["receipts"]): Promise<void>;
}

const RECEIPTS_PATH = `flags.${SYSTEM_ID}.ledger`;

/** Whether an update is a job's own, and not an edit. */
export const isJobsWrite = (changes: object): boolean => foundry.utils.hasProperty(changes, RECEIPTS_PATH);

export function findStore(address: Address): Store | undefined {
  if (address === SUSPENSE) return suspenseStore();
  if (address === WORLD) return worldStore();
  const document = worldDocument(address);
  return document && documentStore(document);
}

export const openStore = (address: Address): Store => findStore(address) ?? refuse("Deleted");

export const draftFrom = (store: Store): Draft => ({ ...store.data(), documents: {}, receipts: {} });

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
  return {
    name: document.name,
    document,
    receipts: (foundry.utils.getProperty(document, RECEIPTS_PATH) ?? {}) as Receipts,
    data: () => ({
      system: structuredClone(document._source.system),
      ...(isCharacter(document) && { items: itemDrafts(document) }),
    }),
    async write(changes, receipts) {
      const kept = Object.entries(receipts).map(([id, after]) => ({ path: `${RECEIPTS_PATH}.${id}`, after }));
      if (!(await updatePaths(document, updateOf([...changes, ...kept])))) refuse("NotStored", { name: document.name });
    },
  };
}

const withReceipts = (stored: object, changed: Draft["receipts"]): Record<string, unknown> =>
  Object.fromEntries(Object.entries({ ...stored, ...changed }).filter(([, receipt]) => receipt !== undefined));

function suspenseStore(): Store {
  const { value, ledger } = storedSuspense();
  return {
    name: t("Suspense.name"),
    receipts: ledger as Receipts,
    data: () => ({ system: { suspense: value } }),
    async write([change], receipts) {
      const suspense = { value: Number(change?.after ?? value), ledger: withReceipts(ledger, receipts) };
      await game.settings.set(SYSTEM_ID, "suspense", suspense);
    },
  };
}

function worldStore(): Store {
  const stored = game.settings.get(SYSTEM_ID, "worldReceipts");
  return {
    name: game.world.title,
    receipts: stored as Receipts,
    data: () => ({ system: {}, settings: plainWorldSettings() }),
    async write(_, receipts) {
      await game.settings.set(SYSTEM_ID, "worldReceipts", withReceipts(stored, receipts));
    },
  };
}

export const currentSuspense = (): number => storedSuspense().value;
