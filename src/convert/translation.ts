/** Swaps the words in stored data for a translator's, and leaves every key, number and length as it is. */

type Change = (words: string) => string;

/** Finds the words in a value, and gives a copy with each one changed. */
export type Rewrite = (value: unknown, change: Change) => unknown;

const WORDED_FIELDS = ["label", "steps", "from", "say", "setup"];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

function mapChildren(value: unknown, map: (child: unknown, field: string) => unknown): unknown {
  if (Array.isArray(value)) return value.map((child) => map(child, ""));
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).map(([field, child]) => [field, map(child, field)]))
    : value;
}

export const everyText: Rewrite = (value, change) =>
  typeof value === "string" ? value && change(value) : mapChildren(value, (child) => everyText(child, change));

/** The suggestions of a choice that lends talents are those talents' keys. */
const worded: Rewrite = (value, change) =>
  mapChildren(value, (child, field) => {
    const listsKeys = field === "from" && isObject(value) && value.as === "talent";
    return WORDED_FIELDS.includes(field) && !listsKeys ? everyText(child, change) : worded(child, change);
  });

/** The top two levels of `rules` are its parts and the author's keys, which may be called anything, such as `steps`. */
export const wordsOfRules: Rewrite = (rules, change) =>
  mapChildren(rules, (part) => mapChildren(part, (entry) => worded(entry, change)));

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
