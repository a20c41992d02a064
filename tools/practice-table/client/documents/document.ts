import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, EMBEDDED_FIELDS, type OwnershipName } from "../../shared/constants.ts";
import { asData, type Data, getProperty, isPlainObject } from "../../shared/objects.ts";
import { grantedLevel, mayWrite, packLevel, type Subject } from "../../shared/permissions.ts";
import type { WriteAction } from "../../shared/protocol.ts";
import { classOf, DataModel, DataModelValidationError, type ModelOptions } from "../data/data-model.ts";
import { showChanges } from "../data/operators.ts";
import { TypeDataModel, type Verdict } from "../data/type-data-model.ts";
import { getDocumentClass } from "../game/config.ts";
import { game } from "../game/game.ts";
import { presentation, type Renderable } from "../presentation.ts";
import { session } from "../session.ts";
import type { CompendiumCollection } from "./compendium-collection.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { modelFor } from "./document-fields.ts";
import { prepareUnlessPostponed } from "./preparation.ts";
import type { TokenDocument } from "./scene.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";
import { requestCreate, requestDelete, requestUpdate, type WriteOptions } from "./write-requests.ts";

const sheets = new WeakMap<Document, Renderable | null>();

function subjectOf(document: Document): Subject {
  const { documentName, _source: record, parent } = document;
  const actor = documentName === "Token" && (document as TokenDocument).baseActor;
  if (actor) return { documentName, record, parent: subjectOf(actor) };
  if (parent?.documentName === "Token") return subjectOf((parent as TokenDocument).baseActor ?? parent);
  return parent ? { documentName, record, parent: subjectOf(parent) } : { documentName, record };
}

function modelOf(document: Document): TypeDataModel | undefined {
  return "system" in document && document.system instanceof TypeDataModel ? document.system : undefined;
}

function embeddedCollections(document: Document): DocumentCollection[] {
  return Object.keys(EMBEDDED_FIELDS[document.documentName] ?? {}).map((name) => document.getEmbeddedCollection(name));
}

function checkFlagScope(scope: string): void {
  if (["core", "world", session.system.id].includes(scope) || game.modules.has(scope)) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

/** `foundry.abstract.Document`. Foundry's has no sheet, ownership or preparation, so the table's is only a base. */
export class AbstractDocument extends DataModel {}

export class Document extends AbstractDocument {
  declare readonly _id: string | null;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  /** The open windows that show this document. */
  declare readonly apps: Record<string, Renderable>;
  declare flags: Data;
  declare _stats: Data;

  static readonly documentName: string = "Document";

  constructor(data: object = {}, options: ModelOptions = {}) {
    super(data, options);
    if (options.strict === false || options.dropInvalidEmbedded) return;
    const invalid = embeddedCollections(this).find(({ invalidDocumentIds }) => invalidDocumentIds.size > 0);
    if (invalid) throw new DataModelValidationError(`${this.documentName} holds an invalid ${invalid.documentName}`);
  }

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static override migrateData(source: Data): Data {
    if (isPlainObject(source.system)) modelFor(this.documentName, source.type)?.migrateDataSafe(source.system);
    return source;
  }

  static override validateJoint(source: Data): void {
    modelFor(this.documentName, source.type)?.validateJoint(asData(source.system));
  }

  static canUserCreate(user: User): boolean {
    return mayWrite(user, "create", { documentName: this.documentName, record: { author: user.id } });
  }

  static createDocuments(data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestCreate(this.implementation, data, options);
  }

  static updateDocuments(updates: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestUpdate(this.implementation, updates, options);
  }

  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return requestDelete(this.implementation, ids, options);
  }

  static async create(data: object, options: WriteOptions = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments(
      Array.isArray(data) ? (data as object[]) : [data],
      options,
    );
    return Array.isArray(data) ? created : created[0];
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  override _configure({ pack }: Data): void {
    Object.defineProperties(this, { pack: { value: pack ?? this.parent?.pack ?? null }, apps: { value: {} } });
  }

  override _initialize(options?: Data): void {
    super._initialize(options);
    prepareUnlessPostponed(this);
  }

  get documentName(): string {
    return classOf<typeof Document>(this).documentName;
  }

  get id(): string | null {
    return this._id;
  }

  get uuid(): string {
    const home = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${home}${this.documentName}.${String(this.id)}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${String(this._source.name)}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | null {
    return game.packs.get(this.pack) ?? null;
  }

  get sheet(): Renderable | null {
    if (!sheets.get(this)) sheets.set(this, presentation.sheetFor(this));
    return sheets.get(this) ?? null;
  }

  get permission(): number {
    return game.user.isGM && !this.pack ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user: User = game.user): number {
    return this.compendium ? packLevel(user, this.compendium.ownership) : grantedLevel(user, subjectOf(this));
  }

  testUserPermission(user: User, permission: OwnershipName | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user: User, action: WriteAction, changes: Data = {}): boolean {
    return this.pack ? this.testUserPermission(user, "OWNER") : mayWrite(user, action, subjectOf(this), changes);
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}:`, error);
    }
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    for (const collection of embeddedCollections(this)) for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  override clone(changes: object = {}, { keepId = false, ...options }: ModelOptions = {}): this {
    return super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...options });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  async update(changes: object = {}, options: WriteOptions = {}): Promise<this | undefined> {
    const home = { ...options, parent: this.parent, pack: this.pack };
    const [updated] = await classOf<typeof Document>(this).updateDocuments([{ ...changes, _id: this.id }], home);
    return updated as this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    const home = { ...options, parent: this.parent, pack: this.pack };
    const [deleted] = await classOf<typeof Document>(this).deleteDocuments([String(this.id)], home);
    return deleted as this | undefined;
  }

  getFlag(scope: string, key: string): unknown {
    checkFlagScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkFlagScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkFlagScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    const last = path.pop() ?? "";
    return this.update({ [path.join(".")]: showChanges({ [`-=${last}`]: null }) });
  }

  getEmbeddedCollection(embeddedName: string): DocumentCollection {
    const held = Object.entries(EMBEDDED_FIELDS[this.documentName] ?? {});
    const field = held.find((names) => names.includes(embeddedName))?.[1];
    if (!field) throw new Error(`${embeddedName} is not a valid embedded Document within the ${this.documentName}`);
    return Reflect.get(this, field) as DocumentCollection;
  }

  getEmbeddedDocument(embeddedName: string, id: string, options = {}): Document | undefined {
    return this.getEmbeddedCollection(embeddedName).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    const home = { ...options, parent: this, pack: this.pack };
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, home);
  }

  async updateEmbeddedDocuments(name: string, updates: object[] = [], options: WriteOptions = {}): Promise<Document[]> {
    const home = { ...options, parent: this, pack: this.pack };
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, home);
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    const home = { ...options, parent: this, pack: this.pack };
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, home);
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<Awaited<Verdict>> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<Awaited<Verdict>> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<Awaited<Verdict>> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    const close = (document: Document): void => {
      for (const app of Object.values(document.apps)) app.close();
      for (const collection of embeddedCollections(document)) collection.forEach(close);
    };
    close(this);
    modelOf(this)?._onDelete(options, userId);
  }
}
