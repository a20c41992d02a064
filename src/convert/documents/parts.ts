/** Parts with their links, from descriptions to documents and back. A description links by name, and a document by id. */
import type { Pool } from "../../rules/dice/pool.ts";
import { textsOf } from "../../rules/keyed-list.ts";
import type { ChallengeContent, StoredRank } from "../../rules/opposition.ts";
import type { ChallengeDetails, ChallengePart, PartOptions, Rank } from "../notation/descriptions.ts";
import { partFinder } from "../notation/links.ts";
import { htmlToText, textToHtml } from "./prose.ts";
import { type ChallengeSource, challengeSource, full, type NewId, phrases } from "./sources.ts";

/** A part whose links are still names. */
export interface Unlinked {
  source: ChallengeSource;
  links: PartOptions;
}

export const storedRank = ({ tier, role = "", quantity = "" }: Rank): StoredRank => ({
  tier: tier ?? "",
  role,
  quantity,
});

export const describedRank = ({ tier, role, quantity }: Partial<StoredRank> = {}): Rank => ({
  ...(tier && { tier }),
  ...(role && { role }),
  ...(quantity && { quantity }),
});

export function storedDetails(details: ChallengeDetails): Partial<ChallengeContent> {
  const { suspense, traits, moves, failState, poolKind = "task", section = "", heads = 0 } = details;
  return {
    ...{ kind: poolKind, section, suspense: full(suspense), heads: full(heads) },
    ...{ traits: phrases(traits), moves: phrases(moves) },
    ...{ repeats: details.repeats ?? false, ends: details.ends ?? false, hidden: details.hidden ?? false },
    fail: { text: failState?.text ?? "", pool: full(failState?.dice ?? 0) },
  };
}

export const unlinkedPart = (part: ChallengePart, newId: NewId): Unlinked => ({
  links: part,
  source: challengeSource(newId(), part.name, {
    ...storedDetails(part),
    ...{ pool: full(part.dice), rank: storedRank(part), description: textToHtml(part.description) },
  }),
});

export const inTurn = (parts: readonly Unlinked[]): Unlinked[] =>
  parts.map(({ source, links }, index) => ({
    source,
    links: { ...links, ...(index > 0 && { waitsForPrevious: true }) },
  }));

export function linked(parts: readonly Unlinked[]): ChallengeSource[] {
  const sources = parts.map(({ source }) => source);
  const find = partFinder(sources);
  const locks = new Map(sources.map(({ _id }) => [_id, new Set<string>()]));
  for (const [index, { source, links }] of parts.entries()) {
    const idsOf = (names: readonly string[] = []): string[] =>
      [...new Set([...new Set(names)].flatMap(find))].filter((other) => other !== source).map(({ _id }) => _id);
    const previous = links.waitsForPrevious && sources[index - 1];
    if (previous) locks.get(source._id)?.add(previous._id);
    for (const id of idsOf(links.unlocks)) locks.get(id)?.add(source._id);
    const [sharesFail = ""] = idsOf(links.sharesFail);
    Object.assign(source.system, { triggers: idsOf(links.triggers), guards: idsOf(links.guards), sharesFail });
  }
  for (const { _id, system } of sources) [system.follows = "", ...system.alsoFollows] = locks.get(_id) ?? [];
  return sources;
}

/** The notation says how a thing starts, and not how far it has been worn down. */
export const startOf = ({ value, max }: Pool): number => max || value;

export function describedDetails({ system }: ChallengeSource): ChallengeDetails {
  const { suspense, traits, moves, fail, kind, repeats, ends, hidden } = system;
  const dice = startOf(fail.pool);
  return {
    ...{ suspense: startOf(suspense), traits: textsOf(traits), moves: textsOf(moves) },
    ...((fail.text !== "" || dice > 0) && { failState: { text: fail.text, ...(dice > 0 && { dice }) } }),
    ...(kind !== "task" && { poolKind: kind }),
    ...(repeats && { repeats }),
    ...(ends && { ends }),
    ...(hidden && { hidden }),
  };
}

/** What a link calls each part: its name, with its place among any namesakes. */
function referencesTo(parts: readonly ChallengeSource[]): Map<string, string> {
  const find = partFinder(parts);
  const counts = new Map<string, number>();
  return new Map(
    parts.map(({ _id, name }) => {
      const place = (counts.get(name.toLowerCase()) ?? 0) + 1;
      counts.set(name.toLowerCase(), place);
      return [_id, find(name).length > 1 ? `${name} #${place}` : name];
    }),
  );
}

/** Each part's links, by its id. */
export function describedLinks(parts: readonly ChallengeSource[]): Map<string, PartOptions> {
  const references = referencesTo(parts);
  const links = new Map(parts.map(({ _id }): [string, PartOptions] => [_id, {}]));
  const add = (from: string, kind: "unlocks" | "triggers" | "guards" | "sharesFail", to: string): void => {
    const [own, name] = [links.get(from), references.get(to)];
    if (own && name !== undefined) (own[kind] ??= []).push(name);
  };
  for (const { _id, system } of parts) {
    // A source that an earlier version exported lacks these.
    const stored: Partial<ChallengeContent> = system;
    const { follows = "", alsoFollows = [], triggers = [], guards = [], sharesFail = "" } = stored;
    for (const lock of [follows, ...alsoFollows]) add(lock, "unlocks", _id);
    for (const id of triggers) add(_id, "triggers", id);
    for (const id of guards) add(_id, "guards", id);
    add(_id, "sharesFail", sharesFail);
  }
  return links;
}

/** All that the parts of one actor start with. */
export function describedParts(parts: readonly ChallengeSource[]): ChallengePart[] {
  const links = describedLinks(parts);
  return parts.map((part) => {
    // An export that was written by hand may lack these.
    const stored: Partial<typeof part.system> = part.system;
    const { section, rank, description: html = "" } = stored;
    const [heads, description] = [startOf(part.system.heads), htmlToText(html)];
    return {
      ...{
        name: part.name,
        dice: startOf(part.system.pool),
        ...describedDetails(part),
        ...links.get(part._id),
        ...describedRank(rank),
      },
      ...(section && { section }),
      ...(heads > 0 && { heads }),
      ...(description && { description }),
    };
  });
}
