import { z } from "zod";
import { belongsTo, type EditionId, editionsIn } from "../../src/rules/editions.ts";

const names = z.array(z.string());
const factsSchema = z.object({ core: z.boolean(), shared: names, tags: names }).partial();

/** What other entries need to know of one, so that they can be checked against it. */
export type Facts = z.infer<typeof factsSchema>;

const targetSchema = z.object({
  kind: z.string(),
  key: z.string(),
  name: z.string(),
  uuid: z.string(),
  editions: names.optional(),
  /** Missing while the entry has faults. */
  facts: factsSchema.optional(),
});
export const targetsSchema = z.array(targetSchema);

/** Something that entries can refer to by key. */
export type Target = z.infer<typeof targetSchema>;

/** The targets of a build, by kind and key. Two may share a key if no edition has both. */
export class Catalog {
  #byKind = new Map<string, Map<string, Target[]>>();
  #editions = editionsIn(undefined);
  readonly #views = new Map<string, Catalog>();

  constructor(targets: readonly Target[] = []) {
    for (const target of targets) this.add(target);
  }

  add(target: Target): void {
    const byKey = this.#byKind.get(target.kind) ?? new Map<string, Target[]>();
    this.#byKind.set(target.kind, byKey.set(target.key, [...(byKey.get(target.key) ?? []), target]));
  }

  /** The same catalog, as an entry of these editions sees it. With none named, that is all of it. */
  within(editions: readonly string[] | undefined): Catalog {
    const ids = editionsIn(editions);
    const view = this.#views.get(ids.join()) ?? new Catalog();
    view.#byKind = this.#byKind;
    view.#editions = ids;
    this.#views.set(ids.join(), view);
    return view;
  }

  /** Of two that share the key, it gives the earlier edition's. */
  find(kind: string, key: string): Target | undefined {
    return this.#seen(this.#byKind.get(kind)?.get(key) ?? [])[0];
  }

  all(kind: string): Target[] {
    return [...(this.#byKind.get(kind)?.values() ?? [])].flatMap((twins) => this.#seen(twins));
  }

  #seen(twins: Target[]): Target[] {
    const inEdition = (id: EditionId): Target[] => twins.filter(({ editions }) => belongsTo(editions, { id }));
    return [...new Set(this.#editions.flatMap(inEdition))];
  }

  /** Whether the key could be a table or page of an entry whose faults hide its parts. */
  mayBeHidden(kind: string, wanted: string): boolean {
    return this.all(kind).some(({ key, facts }) => !facts && wanted.startsWith(key));
  }

  keys(kind: string): string[] {
    return [...new Set(this.all(kind).map(({ key }) => key))];
  }
}
