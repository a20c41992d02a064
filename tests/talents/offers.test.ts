import { describe, expect, it } from "vitest";
import { OFFERS } from "./offers.table.ts";
import { ABSENT, play } from "./play.ts";
import { TALENTS } from "./shipped.ts";

const ROWS = Object.entries(OFFERS).flatMap(([key, rows]) =>
  rows.map(([when, offer, given, expected]) => ({ key, when, offer, given, expected })),
);
const TAKEN = ROWS.filter(({ expected }) => expected !== ABSENT);

describe("every offer does what the book says", () => {
  it.each(ROWS)("$key: $offer gives $expected", ({ key, when, offer, given, expected }) => {
    expect(play(key, when, offer, given)).toBe(expected);
  });

  it.each(TAKEN.filter(({ expected }) => expected.includes("free push")))(
    "$key: $offer marks a stat once the free push is gone",
    ({ key, when, offer, given, expected }) => {
      const changes = play(key, when, offer, { ...given, state: { freePushUsed: true } });
      expect(changes.split("; ").sort()).toEqual(expected.replace("free push", "+wits").split("; ").sort());
    },
  );

  it("leaves no offer out", () => {
    const shipped = Object.entries(TALENTS).flatMap(([key, { rules }]) =>
      Object.keys(rules?.offers ?? {}).map((offer) => `${key}.${offer}`),
    );
    expect([...new Set(TAKEN.map(({ key, offer }) => `${key}.${offer}`))].sort()).toEqual(shipped.sort());
  });

  it("gives 101 talents mechanics, of which 99 do more than post a reminder", () => {
    const doesMore = TAKEN.filter(({ expected }) => !/^(says 1 of \d|poolRolls 1|; |\w+ \w+ arcana)*$/.test(expected));
    expect(new Set(TAKEN.map(({ key }) => key)).size).toBe(101);
    expect(new Set(doesMore.map(({ key }) => key)).size).toBe(99);
  });
});
