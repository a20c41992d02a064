/** Swaps the words in stored data for a translator's, and leaves every key, number and length as it is. */

type Change = (words: string) => string;

/** Finds the words in a value, and gives a copy with each one changed. */
export type Rewrite = (value: unknown, change: Change) => unknown;

const WORDED_FIELDS = ["label", "steps", "say", "setup", "text", "singular", "words"];
/** An author may call an entry of these anything, such as `steps`. */
const BY_AUTHORS_KEY = ["trackers", "choices", "offers", "options", "ways"];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function mapChildren(value: unknown, map: (child: unknown, field: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((child) => map(child, ""));
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([field, child]) => [field, map(child, field)]))
    : value;
}

export const everyText: Rewrite = (value, change) =>
  typeof value === "string" ? value && change(value) : mapChildren(value, (child) => everyText(child, change));

function holdsWords(field: string, holder: Record<string, unknown>): boolean {
  // A move's `from` lists the keys of options, and that of a choice which lends talents lists theirs.
  if (field === "from") return "count" in holder && holder.as !== "talent";
  return field === "if" ? typeof holder.if === "string" : WORDED_FIELDS.includes(field);
}

/** The words in the `rules` of a talent, an arcana or a move. */
export const wordsOfRules: Rewrite = (value, change) =>
  mapChildren(value, (child, field) => {
    if (BY_AUTHORS_KEY.includes(field)) return mapChildren(child, (entry) => wordsOfRules(entry, change));
    return (isObject(value) && holdsWords(field, value) ? everyText : wordsOfRules)(child, change);
  });

/** Looks each text up in a dictionary. One with no translation stays. */
export const translated = (rewrite: Rewrite, value: unknown, dictionary: unknown): unknown =>
  rewrite(value, (words) => {
    const found = isObject(dictionary) ? dictionary[words] : undefined;
    return typeof found === "string" && found.trim() !== "" ? found : words;
  });

/** The dictionary that a translator starts from. */
export function dictionaryOf(rewrite: Rewrite, value: unknown): Record<string, string> {
  const dictionary: Record<string, string> = {};
  rewrite(value, (words) => (dictionary[words] = words));
  return dictionary;
}
