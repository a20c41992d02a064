import type { Tallies } from "../rules/sheet.ts";
import { LIFETIMES, MODIFIED, MOVE_GROUPS } from "../rules/words.ts";
import { choice, count, type FieldOf, group, keyedList, list, signedNumber, text } from "../../../data/fields.ts";

/** What moves leave on a hero, a unit or a Grimwild character. */
export const tallies = (): FieldOf<Tallies> =>
  group({
    modifiers: keyedList({
      label: text(),
      amount: signedNumber(),
      lasts: choice(LIFETIMES, "ongoing"),
      on: choice(MODIFIED, "roll"),
      moves: list(text()),
      group: choice([...MOVE_GROUPS, ""], ""),
      with: text(),
      withName: text(),
    }),
    hold: keyedList({
      move: text(),
      moveName: text(),
      target: text(),
      targetName: text(),
      value: count(),
      card: text(),
    }),
    met: list(text()),
  }) as unknown as FieldOf<Tallies>;
