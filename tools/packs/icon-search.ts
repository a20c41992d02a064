/** Finding one of the named icons from a word for what it shows. */
import { nearest } from "./suggest.ts";

/** Words that no icon's name holds, or few, under the words that its likenesses do hold. */
const ALSO_CALLED: Record<string, string> = {
  "sword saber fencer": "rapier epee foil cutlass scimitar longsword greatsword duel duelist swashbuckler",
  "dagger knife": "dirk shiv",
  "spear halberd glaive": "lance polearm javelin",
  "mace hammer club": "maul cudgel morningstar",
  "wizard warlock witch magic": "mage sorcerer sorceress caster conjurer",
  "robber hood cowled": "thief burglar assassin outlaw",
  "prayer holy church": "priest cleric paladin",
  "lyre harp flute musical": "bard lute minstrel",
  "potion flask bottle": "elixir tonic philter phial",
  "ghost zombie skeleton skull": "undead wraith lich ghoul",
  "daemon devil imp": "demon fiend",
  "coins gem chest": "loot riches wealth",
  "galleon sailboat caravel": "ship",
  "beer barrel": "inn ale",
};

const likenessesOf = (word: string): string[] =>
  Object.entries(ALSO_CALLED).flatMap(([held, others]) => (others.split(" ").includes(word) ? held.split(" ") : []));

/** How well a name fits a word: as a whole word of it, as a part of one, as a likeness, or not at all. */
function fit(name: string, word: string, likenesses: string[]): number {
  const parts = name.split("-");
  if (parts.includes(word)) return 3;
  if (parts.some((part) => part.startsWith(word) || part.endsWith(word))) return 2;
  return Number(likenesses.some((each) => parts.includes(each)));
}

/** The names that fit every word, best first. */
export function searchIcons(text: string, names: readonly string[]): string[] {
  const words = [...new Set(text.toLowerCase().match(/[a-z0-9]+/g))].map((word) => [word, likenessesOf(word)] as const);
  if (words.length === 0) return [];
  return names
    .map((name) => ({
      name,
      score: words.reduce((score, [word, likes]) => score && score * fit(name, word, likes), 1),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.name.length - b.name.length)
    .map(({ name }) => name);
}

const MOST_SUGGESTED = 5;

/** Among thousands of names something is always spelt alike, so a misspelling must keep its first letter. */
export function iconAdvice(written: string, names: readonly string[]): string {
  const initial = written.charAt(0).toLowerCase();
  const found = searchIcons(written, names).slice(0, MOST_SUGGESTED);
  const near = nearest(
    written,
    names.filter((name) => name.startsWith(initial)),
  );
  if (near && (found.length === 0 || found.includes(near))) return `Did you mean "${near}"?`;
  const search = 'Search with "pack icons WORD", or give the path of a picture.';
  return found.length > 0 ? `Try one of: ${found.join(", ")}. ${search}` : search;
}
