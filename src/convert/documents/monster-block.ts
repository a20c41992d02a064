import { tableText } from "../../rules/monster-table.ts";
import type { MonsterBlock } from "../notation/descriptions.ts";
import { keyed, type MonsterSource, phrases } from "./sources.ts";

/** Gives a monster what its block says. The traits and moves go to its first part. */
export function withBlock(monster: MonsterSource, block: Omit<MonsterBlock, "parts"> = {}): MonsterSource {
  const { family = "", palette = [], wants = "", avoids = "", sights = "", sounds = "", smells = "" } = block;
  const { traits, moves, tables = [] } = block;
  const details = { ...(traits && { traits: phrases(traits) }), ...(moves && { moves: phrases(moves) }) };
  return {
    ...monster,
    system: {
      ...monster.system,
      ...{ family, wants, avoids, senses: { colors: palette.join(", "), sights, sounds, smells } },
      tables: keyed(tables.map(({ name, rows, times = 1 }) => ({ name, results: tableText(rows), times }))),
    },
    items: monster.items.map((part, index) => (index ? part : { ...part, system: { ...part.system, ...details } })),
  };
}
