import { choice, count, type FieldOf, json, list, richText, text } from "../../../data/fields.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  scale: choice(["region", "settlement", "site"], "region"),
  /** By user id. */
  tokens: new foundry.data.fields.TypedObjectField(count()) as unknown as FieldOf<Record<string, number>>,
  /** By id. They are plain JSON, since Foundry would check each field of each mark whenever one is added. See `readMark`. */
  points: json<Record<string, object>>(),
  lines: json<Record<string, object>>(),
  /** The id of the point where the party is. */
  party: text(),
});

export class MapData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}

export type MapActor = Actor.OfType<"map">;

export const isMap = (document: unknown): document is MapActor => document instanceof Actor && document.type === "map";

export const visibleMaps = (): MapActor[] =>
  (game.actors.contents as unknown[]).filter(isMap).filter(({ visible }) => visible);
