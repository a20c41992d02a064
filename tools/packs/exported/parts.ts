/** An actor's challenges, as the `parts` of an entry. */
import {
  type Fields,
  fieldsOf,
  lineOf,
  linesOf,
  listOf,
  rowsOf,
  textOf,
} from "../../../src/convert/importing/values.ts";

export const sorted = (list: unknown): Fields[] => rowsOf(list).sort((a, b) => Number(a.sort) - Number(b.sort));
export const phrasesIn = (list: unknown): string[] => linesOf(sorted(list).map(({ text }) => text));
export const sizeOf = (pool: unknown): number | undefined =>
  Number(fieldsOf(pool).max) || Number(fieldsOf(pool).value) || undefined;

/** What a monster of one part writes at its top level. */
export function detailsOf(part: Fields | undefined): Fields {
  const { pool, heads, traits, moves, fail } = fieldsOf(part?.system);
  const { text, pool: timer } = fieldsOf(fail);
  return {
    ...{ dice: sizeOf(pool), count: sizeOf(pool) ? undefined : sizeOf(heads) },
    ...{ traits: phrasesIn(traits), moves: phrasesIn(moves), fail: textOf(text) && { text, dice: sizeOf(timer) } },
  };
}

const isBlank = (value: unknown): boolean =>
  value === undefined || value === "" || value === false || (Array.isArray(value) && value.length === 0);

/** A link names its part, so namesakes are numbered. */
export function partsOf(parts: Fields[], markdown: (html: unknown) => string): Fields[] {
  const names = new Map<unknown, string>();
  const counts = new Map<string, number>();
  for (const part of parts) {
    const name = lineOf(part.name);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    names.set(part._id, count > 1 ? `${name} ${count}` : name);
  }
  const named = (...ids: unknown[]): string[] => ids.flatMap((id) => names.get(id) ?? []);

  return parts.map((part) => {
    const system = fieldsOf(part.system);
    const { kind, section, hidden, repeats, ends } = system;
    const { tier, role } = fieldsOf(system.rank);
    const [sharesFail] = named(system.sharesFail);
    const fields = {
      ...{ name: names.get(part._id), ...detailsOf(part), suspense: sizeOf(system.suspense) ?? 0 },
      ...{
        kind: kind !== "task" && kind,
        section,
        tier,
        role,
        hidden,
        repeats,
        ends,
        text: markdown(system.description),
      },
      after: named(system.follows, ...listOf(system.alsoFollows)),
      triggers: named(...listOf(system.triggers)),
      guards: named(...listOf(system.guards)),
      ...(sharesFail && { sharesFail, fail: undefined }),
    };
    return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value)));
  });
}
