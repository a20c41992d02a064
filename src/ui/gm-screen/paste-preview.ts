/** What the paste window shows of each document that it would make. */
import { describedLinks } from "../../convert/documents/parts.ts";
import { htmlToText } from "../../convert/documents/prose.ts";
import type { ChallengeSource, GmSource } from "../../convert/documents/sources.ts";
import { LINK_KINDS } from "../../convert/notation/links.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { inOrder, textsOf } from "../../rules/keyed-list.ts";
import { filledLines } from "../../rules/kit.ts";
import { describeRank } from "./part-view.ts";

const MOST_PARTS = 50;
const LONGEST_EXCERPT = 240;

function excerptOf(html: string): string {
  const text = htmlToText(html.slice(0, 10 * LONGEST_EXCERPT));
  return text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
}

function factsOf(source: GmSource): [label: string, text: string][] {
  if (source.type === "monster") {
    const { family, wants, avoids, senses, tables } = source.system;
    return [
      [t("Notation.family"), family],
      [t("Monster.wants"), wants],
      [t("Monster.avoids"), avoids],
      ...(["colors", "sights", "sounds", "smells"] as const).map((key): [string, string] => [
        t(`Monster.${key}`),
        senses[key],
      ]),
      ...inOrder(tables).map(({ name, results }): [string, string] => [
        name || t("Monster.table"),
        filledLines(results).join(" · "),
      ]),
    ];
  }
  if (source.type !== "kit") return [];
  const { hooks, pieces, setups, notes, twists } = source.system;
  return [
    [t("Kit.hooks"), textsOf(hooks).join(" · ")],
    [
      t("Kit.pieces"),
      inOrder(pieces)
        .map(({ name }) => name)
        .join(" · "),
    ],
    [
      t("Kit.setups"),
      inOrder(setups)
        .map(({ name }) => name)
        .join(" · "),
    ],
    [t("Kit.notes"), excerptOf(notes)],
    [t("Kit.twists"), textsOf(twists).join(" · ")],
  ];
}

function partsPreview(parts: readonly ChallengeSource[]): object[] {
  const links = describedLinks(parts);
  return parts.slice(0, MOST_PARTS).map(({ _id, name, system }) => ({
    name,
    size: system.pool.max > 0 ? t("Pool.size", { dice: system.pool.max }) : system.heads.max || "",
    suspense: "●".repeat(system.suspense.max),
    tags: [
      describeRank(system.rank) || (system.section && t(`Section.${system.section}`)),
      system.kind !== "task" && !system.section && t(`PoolKind.${system.kind}`),
      system.repeats && t("Part.repeats"),
      system.ends && t("Part.ends"),
      ...LINK_KINDS.map((kind) => {
        const names = links.get(_id)?.[kind];
        return names && t(`Part.link.${kind}`, { name: listOf(names) });
      }),
    ].filter(Boolean),
    traits: textsOf(system.traits),
    moves: textsOf(system.moves),
    fail:
      system.fail.pool.max > 0
        ? t("Pool.label", { dice: system.fail.pool.max, name: system.fail.text })
        : system.fail.text,
  }));
}

export function previewOf(source: GmSource): object {
  const parts = source.type === "challenge" ? [source] : source.items;
  const resources = source.type === "faction" ? inOrder(source.system.resources) : [];
  const isChain =
    parts.length > 1 && parts.every(({ system }, index) => system.follows === (parts[index - 1]?._id ?? ""));
  return {
    name: source.name,
    tags: [
      game.i18n.localize(`TYPES.${source.type === "challenge" ? "Item" : "Actor"}.${source.type}`),
      source.type === "monster" && describeRank(source.system),
      isChain && t("Notation.inSequence"),
    ].filter(Boolean),
    description: excerptOf(source.system.description),
    traits:
      source.type === "encounter"
        ? textsOf(source.system.features)
        : resources.map(({ name, tags }) => (tags ? `${name} (${tags})` : name)),
    facts: factsOf(source).flatMap(([label, text]) => (text ? { label, text } : [])),
    parts: partsPreview(parts),
    more: parts.length > MOST_PARTS && t("Notation.more", { count: parts.length - MOST_PARTS }),
  };
}
