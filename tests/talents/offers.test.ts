import { describe, expect, it } from "vitest";
import { offersAt } from "../../src/rules/talents/index.ts";
import { OFFERS, WITHHELD } from "./offers.table.ts";
import { ABSENT, play } from "./play.ts";
import { cardOf, bearer, TALENTS } from "./shipped.ts";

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

  const firstRow = (key, offer) => TAKEN.find((row) => row.key === key && row.offer === offer);
  const withheld = Object.entries(WITHHELD).flatMap(([key, offers]) =>
    Object.entries(offers).flatMap(([offer, changes]) => changes.map((change) => ({ key, offer, change }))),
  );

  it.each(withheld)("$key: $offer is withheld given $change", ({ key, offer, change }) => {
    const { when, given } = firstRow(key, offer);
    expect(play(key, when, offer, { ...given, ...change })).toBe(ABSENT);
  });

  it.each(TAKEN.filter(({ offer, given }) => given.with && !given.with.includes(offer)))(
    "$key: $offer follows only from $given.with",
    ({ key, when, offer, given }) => {
      expect(play(key, when, offer, { ...given, with: [] })).toBe(ABSENT);
    },
  );

  // The GM deals out what follows from an action or a defense, so a button of the talent's would deal it twice.
  it.each([
    ["healing-hands", "heal", "defense"],
    ["visions", "seek", "defense"],
    ["cunning-actions", "again", "action"],
  ])("%s leaves a bad roll's consequence to the GM", (key, offer, kind) => {
    const talents = { taken: [{ owner: "me", talent: key, offer }] };
    for (const faces of [[4], [3]])
      expect(offersAt(bearer([key]), { when: "after", card: cardOf(faces, { kind, talents }) })).toEqual([]);
  });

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
