import { describe, expect, it } from "vitest";
import { resolveMove } from "../../src/public-rules.ts";
import { isRolled, statsFor } from "../../src/features/moves/rules/inspect.ts";
import { relationshipBonus } from "../../src/features/moves/rules/modifiers.ts";
import * as engine from "../../src/features/moves/rules/play.ts";
import { ROLLED } from "./expected.ts";
import { book, MOVES, newCast, news, playOf } from "./table.ts";

const WORDS = { mine: "MINE", theirs: "THEIRS", someone: "the duke" };
const THROWS = [
  ["success", 0, [5, 5]],
  ["tie", 1, [3, 4]],
  ["failure", 2, [3, 3]],
];

function everyWayToPick(keys, count) {
  if (count === 0) return [[]];
  return keys.flatMap((key, at) => everyWayToPick(keys.slice(at + 1), count - 1).map((rest) => [key, ...rest]));
}

/** A later fact about someone's health takes the place of an earlier one. */
function combined(...facts) {
  const bySubject = facts.flat().map((fact, at) => [/^\w+ health/.exec(fact)?.[0] ?? at, fact]);
  return [...new Map(bySubject).values()].sort();
}

it("the table below has all 44 rolled moves", () => {
  const rolled = MOVES.filter(({ rules }) => isRolled(rules)).map(({ name }) => name);
  expect(rolled.sort()).toEqual(Object.keys(ROLLED).sort());
  expect(rolled).toHaveLength(44);
});

describe.each(Object.entries(ROLLED))("%s", (name, expected) => {
  const { way = "", options = {}, prices = {} } = expected;
  const from = (picks) =>
    Object.entries(options).flatMap(([keys, facts]) =>
      keys.split("+").every((key) => picks.includes(key)) ? facts : [],
    );

  it.each(THROWS)("on a %s", (result, at, dice) => {
    const start = () => {
      const figures = newCast();
      return { figures, play: playOf(figures, name, resolveMove({ dice, modifier: 0 }).result, { way }) };
    };
    const { play } = start();
    expect(statsFor(play.move.rules, way).join(" ")).toBe(expected.stats);
    expect(relationshipBonus(play.move, play.cast)).toBe(expected.relationship ?? 0);
    expect(engine.branchOf(play).fate ?? false).toBe(result === "failure" && !expected.noFate);

    const [count, theirCount, hold] = ["picks", "theirs", "hold"].map((field) => expected[field]?.[at] ?? 0);
    const [mine, theirs] = ["roller", "target"].map((who) => engine.choiceFor(play, who).options.map(({ key }) => key));
    expect(mine).toHaveLength(count && expected.of);
    expect(theirs).toHaveLength(theirCount && (expected.theirsOf[at] ?? expected.theirsOf));

    const own = [...(expected.does?.[at] ?? []), ...(hold ? [`me hold ${hold} on foe`] : [])];
    for (const picks of everyWayToPick(mine, count)) {
      const { figures, play } = start();
      const changed = news(figures, () => book(engine.rollerAnswers(play, { picks, words: WORDS })));
      expect(changed, picks.join()).toEqual(combined(own, from(picks)));
    }
    for (const picks of everyWayToPick(theirs, theirCount)) {
      const { figures, play } = start();
      const changed = news(figures, () => book(engine.targetAnswers(play, { picks, words: WORDS }, [])));
      expect(changed, picks.join()).toEqual(combined(from(picks)));
    }
    for (const wrong of [count - 1, count + 1].filter((number) => number >= 0)) {
      const picks = [...mine, "another"].slice(0, wrong);
      expect(() => engine.rollerAnswers(play, { picks, words: WORDS })).toThrow("WrongPicks");
    }

    expect(engine.holdOptions(play)).toHaveLength(hold && expected.of);
    for (const { key } of engine.holdOptions(play)) {
      const { figures, play } = start();
      for (let rolls = 0; rolls < 5; rolls++) book(engine.rollerAnswers(play, { picks: [] }));
      const left = `me hold ${hold * 5 - (prices[key] ?? 1)} on foe`;
      expect(news(figures, () => book(engine.spendHold(play, key)))).toEqual(combined([left], from([key])));
    }
  });
});

it("a foe who is out does not strike back", () => {
  const harmsMe = (isOut) => {
    const figures = newCast();
    Object.assign(figures.foe, { isOut });
    const play = playOf(figures, "Melee", "tie");
    const picks = engine.choiceFor(play, "roller").options.slice(0, engine.choiceFor(play, "roller").count);
    const answer = { picks: picks.map(({ key }) => key), words: WORDS };
    return news(figures, () => book(engine.rollerAnswers(play, answer))).some((fact) => fact.startsWith("me health"));
  };
  expect([harmsMe(false), harmsMe(true)]).toEqual([true, false]);
});
