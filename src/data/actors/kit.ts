import { KIT_STATES } from "../../rules/kit.ts";
import { choice, count, keyedList, list, richText, text } from "../fields.ts";
import { ModelWithLists } from "../model-with-lists.ts";

/** `KitContent` says what each field means. */
const schema = () => ({
  key: text(),
  description: richText(),
  hooks: keyedList({ text: text() }),
  pieces: keyedList({ name: text(), text: text(), points: text() }),
  setups: keyedList({
    name: text(),
    rule: text(),
    picks: count(),
    otherPicks: count(),
    options: text(),
    picked: text(),
    otherPicked: text(),
  }),
  notes: richText(),
  twists: keyedList({ text: text() }),
  state: choice(KIT_STATES, "ready"),
  putAway: list(text()),
});

/** A story kit: a scenario for a few sessions. */
export class KitData extends ModelWithLists<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema = schema;
}
