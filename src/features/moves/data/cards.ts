/** What a move's card, and an answer to it, store. */
import { choice, count, flag, group, json, list, signedNumber, text } from "../../../data/fields.ts";
import { common } from "../../../data/messages/card-data.ts";
import { MOVE_GROUPS, MOVE_STATS, RANGES } from "../rules/words.ts";

import TypeDataModel = foundry.abstract.TypeDataModel;

/** An actor's uuid, or a stranger's id, and the name to show if they are gone. */
const named = () => group({ id: text(), name: text() });

const move = () => ({
  ...common(),
  /** The move as it was when it was made, so that a later edit does not change the card. */
  title: text(),
  key: text(),
  group: choice(MOVE_GROUPS, "basic"),
  rules: json<Record<string, unknown>>(),
  /** The moves that its results let the target respond with. */
  replies: list(group({ key: text(), name: text() })),
  way: text(),
  stat: choice([...MOVE_STATS, ""], ""),
  unit: named(),
  target: named(),
  allies: list(named()),
  enemies: list(named()),
  weapon: group({ name: text(), harm: count(), range: choice(RANGES, "melee"), pastArmor: flag() }),
  toggled: list(text()),
  bonuses: list(group({ label: text(), amount: signedNumber() })),
  /** Empty if the move is not rolled, or is grafted and so takes its result from a linked action roll. */
  faces: list(group({ face: count(), isKept: flag() })),
  thresholds: group({ success: signedNumber(), tie: signedNumber() }),
  isGrafted: flag(),
});

const answer = () => ({
  ...common(),
  title: text(),
  picks: list(group({ key: text(), label: text() })),
  blows: list(
    group({ to: text(), toName: text(), base: count(), bonus: signedNumber(), armor: count(), amount: count() }),
  ),
  /** What happened to those who have no sheet to keep it on. */
  byHand: list(group({ name: text(), amount: signedNumber(), label: text() })),
});

export class MoveCardData extends TypeDataModel<ReturnType<typeof move>, ChatMessage.Implementation> {
  static override defineSchema = move;
}

export class MoveAnswerData extends TypeDataModel<ReturnType<typeof answer>, ChatMessage.Implementation> {
  static override defineSchema = answer;
}
