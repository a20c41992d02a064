import { describe, expect, it } from "vitest";
import { OFFERS as PREVIEW } from "../offers.table.ts";
import { ABSENT, play } from "../play.ts";
import { TALENTS_53 } from "../shipped.ts";
import { AS_BEFORE, OFFERS } from "./offers.table.ts";

const rowsOf = (key, rows) => rows.map(([when, offer, given, expected]) => ({ key, when, offer, given, expected }));
const isShared = (key) => !TALENTS_53[key].editions;

const ROWS = [
  ...Object.entries(OFFERS).flatMap(([key, rows]) => rowsOf(key, rows)),
  ...Object.entries(AS_BEFORE).flatMap(([key, changed]) =>
    rowsOf(key, PREVIEW[key])
      .filter(({ offer }) => !changed.includes(offer))
      .map((row) => ({ ...row, expected: row.expected.replace("free push", "+wits") })),
  ),
];
const TAKEN = ROWS.filter(({ expected }) => expected !== ABSENT);
const inAnyOrder = (changes) => changes.split("; ").sort();

describe("every offer of 5.3 does what the book says", () => {
  it.each(ROWS)("$key: $offer gives $expected", ({ key, when, offer, given, expected }) => {
    expect(inAnyOrder(play(key, when, offer, given, TALENTS_53))).toEqual(inAnyOrder(expected));
  });

  it.each(TAKEN.filter(({ offer, given }) => given.with && !given.with.includes(offer)))(
    "$key: $offer follows only from $given.with",
    ({ key, when, offer, given }) => expect(play(key, when, offer, { ...given, with: [] }, TALENTS_53)).toBe(ABSENT),
  );

  it("leaves no offer out, but for those of the talents that the preview's table holds for both", () => {
    const shipped = Object.entries(TALENTS_53).flatMap(([key, { rules }]) =>
      isShared(key) ? [] : Object.keys(rules?.offers ?? {}).map((offer) => `${key}.${offer}`),
    );
    expect([...new Set(TAKEN.map(({ key, offer }) => `${key}.${offer}`))].sort()).toEqual(shipped.sort());
  });

  it("leaves only 4 of the book's 160 talents to the table", () => {
    const hasRows = (key) => (isShared(key) ? key in PREVIEW : TAKEN.some((row) => row.key === key));
    const inTheBook = Object.keys(TALENTS_53).filter((key) => key !== "talented");
    expect(inTheBook).toHaveLength(160);
    expect(inTheBook.filter((key) => !hasRows(key)).sort()).toEqual([
      "aquatic",
      "eldritch-growth",
      "flight",
      "otherworldly-form",
    ]);
  });

  it("gives a free push only to the talents that have a use of their own", () => {
    const free = Object.keys(TALENTS_53).filter((key) => JSON.stringify(TALENTS_53[key]).includes("firstFree"));
    expect(free.sort().join(" ")).toBe(
      "challenge control got-your-back ley-magic primal-growth tactician weasel windcaller",
    );
  });
});
