import { z } from "zod";

const names = z.array(z.string());
const factsSchema = z.object({ core: z.boolean(), shared: names, tags: names }).partial();

/** What other entries need to know of one, so that they can be checked against it. */
export type Facts = z.infer<typeof factsSchema>;

const targetSchema = z.object({
  kind: z.string(),
  key: z.string(),
  name: z.string(),
  uuid: z.string(),
  /** Missing while the entry has faults. */
  facts: factsSchema.optional(),
});
export const targetsSchema = z.array(targetSchema);

/** Something that entries can refer to by key. */
export type Target = z.infer<typeof targetSchema>;

/** The targets of a build, by kind and key. */
export class Catalog {
  readonly #byKind = new Map<string, Map<string, Target>>();

  constructor(targets: readonly Target[] = []) {
    for (const target of targets) this.add(target);
  }

  add(target: Target): void {
    const byKey = this.#byKind.get(target.kind) ?? new Map<string, Target>();
    this.#byKind.set(target.kind, byKey.set(target.key, target));
  }

  find(kind: string, key: string): Target | undefined {
    return this.#byKind.get(kind)?.get(key);
  }

  all(kind: string): Target[] {
    return [...(this.#byKind.get(kind)?.values() ?? [])];
  }

  /** Whether the key could be a table or page of an entry whose faults hide its parts. */
  mayBeHidden(kind: string, wanted: string): boolean {
    return this.all(kind).some(({ key, facts }) => !facts && wanted.startsWith(key));
  }

  keys(kind: string): string[] {
    return this.all(kind).map(({ key }) => key);
  }
}
