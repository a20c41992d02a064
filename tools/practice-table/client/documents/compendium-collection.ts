import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, type OwnershipName } from "../../shared/constants.ts";
import { type Data, getProperty } from "../../shared/objects.ts";
import { packLevel } from "../../shared/permissions.ts";
import type { PackMetadata, PackSummary } from "../../shared/protocol.ts";
import { Collection } from "../data/collection.ts";
import { request } from "../game/connection.ts";
import { game } from "../game/game.ts";
import { mergeObject } from "../utils.ts";
import { DocumentCollection, loadRecord } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { Folder } from "./folder.ts";
import type { User } from "./user.ts";

const CACHE_LIFETIME_MS = 300_000;

/** A pack. Its index is here from the start, and its documents are fetched when they are asked for. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: PackMetadata;
  readonly index = new Collection<Data>();
  readonly folders = new DocumentCollection<Folder>("Folder");
  readonly locked = true;
  #expiry: number | undefined;

  constructor({ metadata, index, folders }: PackSummary) {
    super(metadata.type);
    this.metadata = metadata;
    this.#addToIndex(index);
    for (const folder of folders) loadRecord(this.folders, folder, { pack: metadata.id });
  }

  get collection(): string {
    return this.metadata.id;
  }

  get title(): string {
    return this.metadata.label;
  }

  get ownership(): Record<string, string> {
    return this.metadata.ownership;
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    return packLevel(user, this.ownership);
  }

  testUserPermission(user: User, permission: OwnershipName | number): boolean {
    return user.isGM || this.getUserLevel(user) >= (typeof permission === "string" ? LEVELS[permission] : permission);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    this.#addToIndex(await request("packIndex", { pack: this.collection, fields }));
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.#load([id]))[0] ?? null;
  }

  /** The query matches fields by value, or by a list of values when the key ends in `__in`. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (document: Document, [key, wanted]: [string, unknown]) => {
      const value = getProperty(document._source, key.replace(/__in$/, ""));
      return key.endsWith("__in") ? (wanted as unknown[]).includes(value) : value === wanted;
    };
    const documents = await this.#load(query._id__in as string[] | undefined);
    return documents.filter((document) => Object.entries(query).every((condition) => matches(document, condition)));
  }

  #addToIndex(entries: Data[]): void {
    for (const entry of entries) {
      const id = String(entry._id);
      this.index.set(id, mergeObject(this.index.get(id) ?? { uuid: this.getUuid(id) }, entry));
    }
  }

  async #load(ids: string[] | undefined): Promise<Document[]> {
    const records = await request("packDocuments", { pack: this.collection, ids });
    clearTimeout(this.#expiry);
    this.#expiry = setTimeout(() => {
      for (const [id, { apps }] of this.entries()) if (Object.keys(apps).length === 0) this.delete(id);
    }, CACHE_LIFETIME_MS);
    return records.flatMap(
      (record) => this.get(String(record._id)) ?? loadRecord(this, record, { pack: this.collection }) ?? [],
    );
  }
}
