import { keyedList, list, richText, text } from "../fields.ts";
import { ModelWithLists } from "../model-with-lists.ts";

const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  traits: keyedList({ text: text() }),
  moves: keyedList({ text: text() }),
  reactions: text(),
  aliases: text(),
});

/** A way of fighting, which a quick monster takes its traits, moves and reactions from. */
export class RoleData extends ModelWithLists<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type RoleItem = Item.OfType<"role">;
