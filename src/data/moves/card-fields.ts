/** What a move's card, and an answer to it, store beyond what every card does. */
import { MOVE_GROUPS, MOVE_STATS, RANGES } from "../../rules/moves/words.ts";
import { choice, count, flag, group, json, list, signedNumber, text } from "../fields.ts";

/** An actor's uuid, or a stranger's id, and the name to show if they are gone. */
const named = () => group({ id: text(), name: text() });

const move = () => ({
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
  title: text(),
  picks: list(group({ key: text(), label: text() })),
  blows: list(
    group({ to: text(), toName: text(), base: count(), bonus: signedNumber(), armor: count(), amount: count() }),
  ),
  /** What happened to those who have no sheet to keep it on. */
  byHand: list(group({ name: text(), amount: signedNumber(), label: text() })),
});

export type MoveFields = ReturnType<typeof move>;
export const moveFields = (): MoveFields => move();

export type MoveAnswerFields = ReturnType<typeof answer>;
export const moveAnswerFields = (): MoveAnswerFields => answer();
