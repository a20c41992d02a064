import { choice, count } from "../../../data/fields.ts";
import { common } from "../../../data/messages/card-data.ts";
import { STAKES } from "../../../rules/character/stakes.ts";
import { STATS } from "../../../rules/character/stats.ts";

const schema = () => ({
  ...common(),
  stakes: choice(STAKES, "regular"),
  /** The one that a mark or a harm falls on. */
  stat: choice(STATS, "brawn"),
  face: count(1),
});

/** A roll on a table of consequences. Its row is looked up as it is drawn. */
export class ConsequenceData extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema = schema;
}
