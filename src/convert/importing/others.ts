import type { Envelope } from "./envelope.ts";

const folded = (name: string): string => name.toLowerCase();

/** The documents that are imported together, and so can go on pointing at each other. */
export class Others {
  readonly #uuidsById = new Map<string, string>();
  /** A name that two characters share stands for neither, and is blank. */
  readonly #charactersByName = new Map<string, string>();

  add({ id, type, name, documentName }: Envelope): void {
    if (!id || type === "scene" || this.#uuidsById.has(id)) return;
    const uuid = `${documentName}.${id}`;
    this.#uuidsById.set(id, uuid);
    if (type === "character")
      this.#charactersByName.set(folded(name), this.#charactersByName.has(folded(name)) ? "" : uuid);
  }

  uuidOf(oldId: string): string | undefined {
    return this.#uuidsById.get(oldId);
  }

  characterCalled(name: string): string {
    return this.#charactersByName.get(folded(name)) ?? "";
  }
}
