/** The lines that tie one part to another by its name, such as `>> Dawn Breaks`. */
import { lockedForGood } from "../lock-rings.ts";
import type { Description, PartOptions } from "./descriptions.ts";
import type { Entry } from "./entries.ts";
import { LIMITS, type Problem, problemAt, TextRefused } from "./problems.ts";

export const LINK_KINDS = ["unlocks", "triggers", "guards", "sharesFail"] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export const LINK_PREFIXES: Record<LinkKind, string> = {
  unlocks: "Unlocks:",
  triggers: "Triggers:",
  guards: "Protects:",
  sharesFail: "Fails with:",
};

/** Finds parts by a name in any letter case. `Head` is every part of that name, and `Head #2` is the second. */
export function partFinder<Part extends { name: string }>(parts: readonly Part[]): (name: string) => Part[] {
  const byName = new Map<string, Part[]>();
  for (const part of parts) {
    const namesakes = byName.get(part.name.toLowerCase()) ?? [];
    byName.set(part.name.toLowerCase(), namesakes);
    namesakes.push(part);
  }
  return (written) => {
    const [, name = "", place = "0"] = /^(.*) #(\d+)$/.exec(written.toLowerCase()) ?? [];
    return byName.get(written.toLowerCase()) ?? byName.get(name)?.slice(Number(place) - 1, Number(place)) ?? [];
  };
}

type Linked = PartOptions & { name: string };

/** An enemy of several pools is there once for each, with the same lists of links. */
function linkedIn(description: Description): Linked[] {
  if ("parts" in description) return description.parts;
  if (description.kind === "battleground") return [...description.threats, ...description.enemies.flatMap(linkedIn)];
  if (description.kind !== "enemy") return description.kind === "challenge" ? [description] : [];
  const { name, block } = description;
  const own = description.form === "challenge" ? description.dice.map(() => ({ ...description })) : [{ name }];
  return [...own, ...(block?.parts ?? [])];
}

/** Reports and removes the links that name no other part of the block, or that would lock parts for good. */
export function checkLinks(description: Description, written: readonly Entry[], problems: Problem[]): void {
  const [first] = written;
  if (!first) return;
  const parts = linkedIn(description);
  if (parts.length > LIMITS.parts) throw new TextRefused("tooManyParts", LIMITS.parts, first.line);
  const find = partFinder(parts);
  const targetsOf = (part: Linked, name: string): Linked[] => find(name).filter((other) => other !== part);

  const waits = new Map(parts.map((part, index) => [part, part.waitsForPrevious ? parts.slice(index - 1, index) : []]));
  for (const part of parts)
    for (const name of new Set(part.unlocks)) for (const next of targetsOf(part, name)) waits.get(next)?.push(part);
  const stuck = lockedForGood(waits);

  const faults = new Map<string, "unknownLink" | "lockRing">();
  for (const part of parts) {
    for (const kind of LINK_KINDS) {
      const kept = (part[kind] ?? []).filter((name) => {
        const targets = targetsOf(part, name);
        const isRing = kind === "unlocks" && stuck.has(part);
        if (targets.length === 0 || isRing)
          faults.set(`${kind} ${name}`, targets.length === 0 ? "unknownLink" : "lockRing");
        return targets.length > 0 && !isRing;
      });
      part[kind]?.splice(0, Infinity, ...kept);
    }
  }
  for (const entry of written) {
    const code = faults.get(`${entry.link ?? ""} ${entry.text}`);
    if (code) problems.push(problemAt(entry, { code }));
  }
}
