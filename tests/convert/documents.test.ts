import { describe, expect, it } from "vitest";
import { htmlToText, textToHtml, toDescriptions, toDocuments } from "../../src/convert/documents/index.ts";
import { readNotation } from "../../src/convert/notation/index.ts";
import { DRAGON, EXAMPLES, PEMTOWN, PIRATES } from "./notation/examples.ts";

function documentsOf(text) {
  let count = 0;
  return toDocuments(readNotation(text).descriptions, () => String(++count).padStart(16, "0"));
}

const OTHER_FORMS = [
  "4d Ram burning",
  "4d bleeding out → death",
  "8d Shield + 4d Wizard",
  "4d+4d Siege",
  "4d-6d-8d | Undead Horde",
  "3 guards (tough protectors)",
  "annoying imp (one)",
  "4d+4d rats (mook swarmers)",
  "6d | ogre (elite marauder) ●●●\n* huge\n● SMASH\n✗ 4d the bridge falls",
  "CRYPT\nFEATURES dark\n8d+4d | lich (boss blaster)\n8d-4d | lich (boss blaster)",
];

describe("notation as documents", () => {
  it.each([...EXAMPLES.map(({ text }) => text), ...OTHER_FORMS])("gives back what it was given: %s", (text) => {
    const { descriptions, problems } = readNotation(text);
    expect(problems).toEqual([]);
    expect(toDescriptions(documentsOf(text))).toEqual(descriptions);
  });

  it("makes the dragon one encounter of five open parts, each with its own suspense", () => {
    const [dragon, ...others] = documentsOf(DRAGON.text);
    expect([dragon.type, others]).toEqual(["encounter", []]);
    expect(dragon.items.map(({ system }) => [system.pool.value, system.suspense.value, system.follows])).toEqual(
      [6, 6, 8, 6, 4].map((dice) => [dice, 2, ""]),
    );
  });

  it("makes each wave wait for the one before", () => {
    const [{ items }] = documentsOf("4d-6d-8d | Undead Horde");
    expect(items.map(({ system }) => system.follows)).toEqual(["", items[0]._id, items[1]._id]);
  });

  it("gives suspense only to a battleground's hazards and challenges, and repeats only its timers", () => {
    const [{ items }] = documentsOf(PIRATES.text);
    expect(items.map(({ name, system: s }) => [name, s.pool.max, s.heads.max, s.suspense.max, s.repeats])).toEqual([
      ["waves crashing", 4, 0, 0, true],
      ["kraken tentacles", 0, 0, 2, false],
      ["deckhands", 4, 0, 0, false],
      ["rigging archers", 4, 0, 0, false],
      ["Swashbucklers", 0, 3, 0, false],
      ["pirate captain", 4, 0, 2, false],
    ]);
  });

  it("makes an actor of each faction in a group, with hidden campaign pools", () => {
    const factions = documentsOf(PEMTOWN.text);
    expect(factions.map(({ type }) => type)).toEqual(["faction", "faction"]);
    expect(factions[0].items[0].system).toMatchObject({ kind: "campaign", hidden: true, pool: { value: 4 } });
  });

  it("writes a worn pool at its starting size", () => {
    const [pool] = documentsOf("6d Walls Breached");
    pool.system.pool.value = 1;
    expect(toDescriptions([pool])).toEqual([{ kind: "pool", dice: 6, name: "Walls Breached" }]);
  });

  it("keeps prose as text", () => {
    const text = "<img src=x> &amp; more\n\nSecond";
    expect(textToHtml(text)).toBe("<p>&lt;img src=x&gt; &amp;amp; more</p><p>Second</p>");
    expect(htmlToText(textToHtml(text))).toBe(text);
  });

  it("breaks up prose that Foundry would turn into a roll or a link", () => {
    const text = "[[/r 1d6]] @UUID[Actor.x]{y} a@b";
    expect(textToHtml(text)).toBe("<p><span>[</span>[/r 1d6]] <span>@</span>UUID[Actor.x]{y} a@b</p>");
    expect(htmlToText(textToHtml(text))).toBe(text);
  });
});
