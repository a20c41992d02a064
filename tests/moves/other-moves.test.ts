import { describe, expect, it } from "vitest";
import { meetingKey, weaponsFor } from "../../src/features/moves/rules/figure.ts";
import { isRolled, statsFor } from "../../src/features/moves/rules/inspect.ts";
import { counts, harmModifiers, rollModifiers, totalOf } from "../../src/features/moves/rules/modifiers.ts";
import {
  asksRoller,
  branchOf,
  choiceFor,
  rollerAnswers,
  spendHold,
  targetAnswers,
} from "../../src/features/moves/rules/play.ts";
import { book, moveNamed, MOVES, newCast, news, playOf } from "./table.ts";

const make = (figures, name, result, picks = [], details = {}) =>
  news(figures, () => book(rollerAnswers(playOf(figures, name, result, details), { picks })));

const respond = (figures, name, result, answer, rollerPicks = []) =>
  news(figures, () => book(targetAnswers(playOf(figures, name, result), answer, rollerPicks)));

function bonusOn(figures, name, toggled = []) {
  const { move, cast } = playOf(figures, name, "success");
  return totalOf(rollModifiers(move, cast).filter((modifier) => counts(modifier, toggled)));
}

/** Each is given figures of whom the roller has that move. */
const UNROLLED = {
  "Exchange Harm"(figures) {
    expect(make(figures, "Exchange Harm", "use")).toEqual(["foe health 5", "me health 4"]);
    const [, bow] = weaponsFor(figures.me, moveNamed("Exchange Harm").rules);
    expect(make(figures, "Exchange Harm", "use", [], { weapon: bow })).toEqual(["foe health 8"]);
  },
  "Deal Harm"(figures) {
    const dealing = (harm, pastArmor) => make(figures, "Deal Harm", "use", [], { weapon: { harm, pastArmor } });
    expect(make(figures, "Deal Harm", "use")).toEqual(["foe health 5"]);
    expect(dealing(1, true)).toEqual(["foe health 6"]);
    expect([dealing(1, false), dealing(0, false)]).toEqual([[], []]);
  },
  "End of Session"(figures) {
    make(figures, "Tragic Flaw", "use", ["suppress"]);
    make(figures, "Maneuver", "success");
    make(figures, "Poison", "success");
    expect(make(figures, "End of Session", "use")).toEqual(["me health 1", "me willpower 0"]);
    expect(figures.me.sheet).toMatchObject({ flaw: { isSuppressed: false } });
    expect(figures.me.sheet.moves).toEqual({ modifiers: {}, hold: {}, met: [] });
  },
  "Supernatural Allure"(figures) {
    expect(["Beguile", "Get Intimate", "Deceive"].map((name) => bonusOn(figures, name))).toEqual([1, 1, 0]);
  },
  "Mystic Eye"(figures) {
    const offered = (name) => choiceFor(playOf(figures, name, "success"), "roller").options.length;
    expect(["Read a Person", "Read a Situation", "Psychic"].map(offered)).toEqual([9, 10, 6]);
  },
  "Evil Eye"(figures) {
    const stare = (name) => weaponsFor(figures.me, moveNamed(name).rules).find((each) => each.name === "Evil Eye");
    expect(make(figures, "Ranged", "failure", ["pin"], { weapon: stare("Ranged") })).toEqual(["foe health 3"]);
    expect(make(figures, "Melee", "failure", ["grapple"], { weapon: stare("Melee") })).toEqual([
      "foe health 4",
      "me health 4",
    ]);
    expect(stare("Backstab")).toBeUndefined();
  },
  Echolocation(figures) {
    const { move, cast } = playOf(figures, "Exchange Harm", "use");
    const toggled = harmModifiers(move, cast).map(({ ref }) => ref);
    expect(make(figures, "Exchange Harm", "use", [], { toggled })).toContain("me health 3");
    expect(make(figures, "Exchange Harm", "use")).toContain("me health 5");
  },
  "Solid Thought"(figures) {
    expect(make(figures, "Solid Thought", "use")).toEqual([
      "me +1 forward armor with foe",
      "me +1 forward harm with foe",
    ]);
    expect(figures.me.sheet.moves.met).toEqual([meetingKey(moveNamed("Solid Thought"), figures.foe)]);
    expect(make(figures, "Exchange Harm", "use")).toEqual(["foe health 6", "me health 3"]);
    expect(make(figures, "Exchange Harm", "use")).toEqual(["foe health 9", "me health 5"]);
  },
  Courtship(figures) {
    const answer = (pick) => respond(figures, "Courtship", "use", { picks: [pick], words: { theirs: "beloved" } });
    expect(answer("decline")).toEqual([]);
    expect(answer("accept")).toEqual(["foe tags debtor beloved", "me xp 1"]);
    expect(branchOf(playOf(figures, "Courtship", "use")).reply).toBe("courtship");
  },
  "Tragic Flaw"(figures) {
    const picking = (pick) => make(figures, "Tragic Flaw", "use", [pick]);
    expect(picking("learn")).toEqual(["me xp 1"]);
    expect(picking("revel")).toEqual(["me +1 ongoing"]);
    expect(picking("relief")).toEqual(["me +1 forward", "me willpower 0"]);
    expect(picking("suppress")).toEqual(["me suppressed", "me willpower 1"]);
    figures.me.sheet.willpower.value = 3;
    expect(() => picking("suppress")).toThrow("NoWillpower");
  },
  "Invoke Flaw"(figures) {
    expect(make(figures, "Invoke Flaw", "use")).toEqual(["me willpower 2"]);
    expect(make({ ...figures, foe: figures.me }, "Invoke Flaw", "use")).toEqual([]);
    const hasAnswer = (foe) => asksRoller(playOf({ ...figures, foe }, "Invoke Flaw", "use"));
    expect([figures.foe, figures.me].map(hasAnswer)).toEqual([true, false]);
    expect(branchOf(playOf(figures, "Invoke Flaw", "use")).reply).toBe("tragic-flaw");
  },
};

describe("the moves that are not rolled", () => {
  it("are these 11, which makes 55 in six groups", () => {
    const names = MOVES.filter(({ rules }) => !isRolled(rules)).map(({ name }) => name);
    expect(names.sort()).toEqual(Object.keys(UNROLLED).sort());
    const groups = ["basic", "battle", "special", "social", "flaw", "war"];
    expect(groups.map((key) => MOVES.filter(({ group }) => group === key).length)).toEqual([10, 5, 16, 8, 2, 14]);
  });

  it.each(Object.entries(UNROLLED))("%s", (name, check) => {
    const figures = newCast();
    figures.me.moves.push(moveNamed(name));
    check(figures);
  });
});

describe("beyond the three results", () => {
  it("Beguile's reward and penalty wait on the target's decision, and an NPC gets neither", () => {
    const figures = newCast();
    const deciding = (pick, offered) => respond(figures, "Beguile", "tie", { picks: [pick] }, offered);
    expect([deciding("agree", ["penalty"]), deciding("refuse", ["reward"])]).toEqual([[], []]);
    expect(deciding("agree", ["reward"])).toEqual(["foe xp 1"]);
    expect(deciding("refuse", ["penalty"])).toEqual(["foe barred"]);
    expect(make({ ...figures, me: figures.foe }, "Tragic Flaw", "use", ["learn"])).toEqual([]);
    figures.foe.isPc = false;
    expect(choiceFor(playOf(figures, "Beguile", "success"), "roller").count).toBe(0);
  });

  it("hindering subtracts, and an NPC takes no modifier", () => {
    const figures = newCast();
    expect(make(figures, "Help/Hinder Someone", "success", [], { way: "hinder" })).toEqual(["foe −3 forward"]);
    figures.foe.isPc = false;
    expect(make(figures, "Help/Hinder Someone", "success", [], { way: "help" })).toEqual([]);
  });

  it("an adviser chooses the sign of a modifier, and must say whom it is with", () => {
    const answer = { picks: ["sway"], isPenalty: true, words: { someone: "the duke" } };
    expect(respond(newCast(), "Seek Council", "tie", answer)).toEqual(["me −1 ongoing"]);
    expect(() => respond(newCast(), "Seek Council", "tie", { picks: ["sway"] })).toThrow("NeedsWords");
  });

  it("each super ability has its stat", () => {
    const { rules } = moveNamed("Super Ability");
    expect(Object.entries(rules.ways).map(([way, { label }]) => `${label} ${statsFor(rules, way)}`)).toEqual([
      ...["Superstrength power", "Ubersenses alertness", "Hyperspeed alertness"],
      ...["Ultratempting charm", "Omniscient cunning", "Gigamagic spirit"],
    ]);
  });

  it("hold is kept apart for each move and target, and cannot be overspent", () => {
    const figures = newCast();
    make(figures, "Constrict", "success");
    make(figures, "Poison", "success");
    make({ ...figures, foe: figures.other }, "Constrict", "success");
    expect(() => book(spendHold(playOf(figures, "Constrict", "success"), "knockout"))).toThrow("NoHold");
  });

  it("a modifier fits only its moves, its group or its opponent, and an open one waits to be ticked", () => {
    const figures = newCast();
    make(figures, "Scout and Range", "tie");
    expect(["Volley", "Besiege", "Melee"].map((name) => bonusOn(figures, name))).toEqual([1, 0, 0]);
    make(figures, "Scout and Range", "success");
    expect(["Volley", "Besiege", "Melee"].map((name) => bonusOn(figures, name))).toEqual([2, 1, 0]);
    make(figures, "Weight of Reputation", "success");
    expect([bonusOn(figures, "Melee"), bonusOn({ ...figures, foe: figures.other }, "Melee")]).toEqual([1, 0]);
    make(figures, "Maneuver", "success");
    const open = `me ${Object.keys(figures.me.sheet.moves.modifiers).at(-1)}`;
    expect([bonusOn(figures, "Melee"), bonusOn(figures, "Melee", [open])]).toEqual([1, 2]);
  });

  it("armor taken forward outlasts harm that goes past armor", () => {
    const figures = newCast();
    const turned = { ...figures, me: figures.foe, foe: figures.me };
    make(figures, "Regenerate", "tie");
    expect(make(turned, "Binding Thread", "failure", ["harm"])).toEqual(["me health 3"]);
    expect(make(turned, "Deal Harm", "use")).toEqual(["me health 4"]);
    expect(make(turned, "Deal Harm", "use")).toEqual(["me health 6"]);
  });

  it("a full Health track takes someone out, and holds no more", () => {
    const figures = newCast();
    const events = book(rollerAnswers(playOf(figures, "Deal Harm", "use"), { picks: [] }), { health: 4, willpower: 3 });
    expect(events).toEqual([{ type: "healthFilled", count: 2, to: 4 }, { type: "takenOut" }]);
  });
});
