import { richText, text } from "../../../data/fields.ts";

const schema = () => ({
  drive: text(),
  sights: text(),
  sounds: text(),
  smells: text(),
  /** How the GM acts them out. */
  manner: text(),
  description: richText(),
});

/** Somebody who is no foe, as the book's fiction pillars have them. It suits a place or a thing as well. */
export class PersonData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}

export type PersonActor = Actor.OfType<"person">;
