import { count, flag, list, richText, text } from "../fields.ts";

const FULL_CIRCLE = 360;

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  core: text(),
  talents: list(text()),
  growth: text(),
  magical: flag(),
  /** Its colour, in degrees of the colour wheel. With 0, its key picks one. */
  hue: count(0, FULL_CIRCLE),
  tables: list(text()),
});

export class PathData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type PathItem = Item.OfType<"path">;

export const isPath = (document: unknown): document is PathItem => document instanceof Item && document.type === "path";

export const pathsOf = (actor: Actor.Implementation): PathItem[] => (actor.items.contents as unknown[]).filter(isPath);

/** The colour of a path, or of the character who walks it. */
export function hueOf(document: unknown): number | undefined {
  const path = document instanceof Actor ? pathsOf(document as Actor.Implementation)[0] : document;
  return isPath(path) ? pathHue(path) : undefined;
}

export const pathHue = ({
  name,
  system: { hue, key },
}: {
  name: string;
  system: { hue?: number | null; key: string };
}): number =>
  hue || Array.from(key || name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % FULL_CIRCLE, 0);
