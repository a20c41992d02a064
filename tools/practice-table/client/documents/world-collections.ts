import { asData, type Data } from "../../shared/objects.ts";
import { game } from "../game/game.ts";
import { presentation } from "../presentation.ts";
import type { CompendiumCollection } from "./compendium-collection.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

export class WorldCollection<D extends Document = Document> extends DocumentCollection<D> {
  static documentName = "";

  constructor(documentName = new.target.documentName) {
    super(documentName);
  }

  static registerSheet(scope: string, sheetClass: unknown, options: Data = {}): void {
    presentation.registerSheet(this.documentName, scope, sheetClass, options);
  }

  /** A pack document's data, made ready to be created in the world. */
  fromCompendium(document: Document, { keepId = false, clearFolder = false } = {}): Data {
    const data = document.toObject();
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    const _stats = { ...asData(data._stats), ...(document.pack && { compendiumSource: document.uuid }) };
    return { ...data, _stats, sort: 0, ownership: { default: 0, [game.userId]: 3 } };
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes = {}, options = {}): Promise<unknown> {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`The pack ${pack.collection} has no document "${id}".`);
    return this.documentClass.create(
      { ...this.fromCompendium(document, { clearFolder: true, ...options }), ...changes },
      options,
    );
  }
}

export class Actors extends WorldCollection {
  static override documentName = "Actor";
}

export class Items extends WorldCollection {
  static override documentName = "Item";
}

export class Users extends WorldCollection<User> {
  static override documentName = "User";

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The user with the highest role among those that pass the test, ties broken by id. */
  getDesignatedUser(test: (user: User) => boolean): User | null {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}
