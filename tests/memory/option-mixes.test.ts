/** Random play under random mixes of options. What the cards say adds up to what the sheets hold, and each undo restores. */
import { expect, it } from "vitest";
import { CHOICES, USUAL_SETTINGS } from "../../src/features/options/rules/flavors.ts";
import { Chance } from "../../src/rules/creation/chance.ts";
import { IS_RELEASE } from "../extent.ts";
import { storedSettings } from "./support/options.ts";
import { sitInMemory } from "./support/table.ts";
import { challenge, giveTalents, stateSeenBy, worldWith } from "./support/world.ts";

const MIXES = IS_RELEASE ? 12 : 3;
const PRESSES_IN_A_MIX = 24;
const NAMES = ["Cleric", "Fighter"];
const STATS = ["brawn", "agility", "wits", "presence"];
const DAMAGE = [
  ...STATS.map((stat) => ({ type: "mark", stat })),
  ...["bloodied", "rattled"].map((harm) => ({ type: "harm", harm })),
  { type: "vex" },
  { type: "dropped" },
];

/** The buttons that do their work with no dialog. */
const PLAIN_BUTTONS =
  /^(Lessen it|Avoid it|Turn the blow|Twist: (dark|corr)|Roll a consequence|Take suspense|Take \d XP|Roll (Arc|Peril|.*response)|\dd Failing|Hint|Reveal|Strike)/;

function mixOf(chance) {
  const keys = Object.keys(USUAL_SETTINGS).filter((key) => key !== "otherRules");
  const mix = Object.fromEntries(keys.map((key) => [key, chance.one(CHOICES[key] ?? [true, true, false])]));
  return { ...mix, solo: chance.below(3) > 0 };
}

/** Each gives the card of its press, or nothing if there was nothing to press. */
const pressesAt = (gm, chance) => {
  const someone = () => gm.actor(chance.one(NAMES));
  const onCard = async () => {
    const cards = gm.game.messages.contents.slice(-8);
    const all = await Promise.all(
      cards.map(async (card) => {
        const buttons = await gm.buttons(card);
        return buttons.filter(
          ({ label, isSuggested }) => PLAIN_BUTTONS.test(label) || (card.type === "consequence" && isSuggested),
        );
      }),
    );
    // A talent's button gives no card back, so the card is taken from the log.
    const { size } = gm.game.messages;
    await chance.one(all.flat())?.press("", {});
    return gm.game.messages.contents[size];
  };
  const roll = (op) =>
    op.roll(someone(), {
      kind: "action",
      stat: chance.one(STATS),
      thorns: chance.below(3),
      tags: ["spell"],
      spark: chance.below(2),
    });
  return [
    ["roll", roll],
    ["roll", roll],
    ["damage", (op) => op.inflict(someone(), [chance.one(DAMAGE)])],
    ...Array(3).fill(["button", onCard]),
    [
      "offer",
      (op, actor = someone()) => {
        const offers = op.offersFor(actor, { when: "use" }).filter(({ start, refusal }) => !start && !refusal);
        const { ref, needs } = chance.one(offers) ?? {};
        return (
          ref &&
          op.takeOffer(
            actor,
            { when: "use" },
            { ...ref, input: { damage: needs.damage?.[0], entry: needs.entry?.[0] } },
          )
        );
      },
    ],
    [
      "time",
      (op, passage = chance.one(op.PASSAGES), actors = NAMES.map((name) => gm.actor(name))) =>
        op.passTime(passage, {
          actors,
          ticked: op.passageTicks(passage, actors).flatMap(({ id }) => (chance.below(2) ? id : [])),
        }),
    ],
    ["reset", (op) => op.callReset(NAMES.map((name) => ({ actor: gm.actor(name) })))],
    ["token", (op) => (op.isIntenseMoment() ? op.takeBeat(someone()) : op.startIntenseMoment())],
    ["pool", (op) => op.rollPool(gm.item("Bell").uuid)],
    ["vigilance", (op) => op.rollVigilance(1 + chance.below(3), 0, "")],
  ];
};

const SPARK = { sparkGained: 1, disasterSpark: 1, disasterSparkReturned: -1 };

/** What the cards that still stand say has happened. A milestone names a level, whose XP is then taken as it is. */
function told(gm, start) {
  const totals = structuredClone(start);
  for (const card of gm.game.messages.filter((each) => !gm.exported.isUndone(each)))
    for (const { name, events } of Object.values(card.system.effects))
      for (const event of events) {
        const own = totals[name];
        if (event.type === "suspenseChanged") totals.suspense += event.to - event.from;
        if (event.pool === "Bell" && "to" in event) totals.bell += event.to - event.from;
        if (!NAMES.includes(name)) continue;
        own.spark += event.type === "sparkSpent" ? -event.count : (SPARK[event.type] ?? 0);
        if (event.type === "xpGained") own.xp += event.count;
        if (event.type === "levelReached" && !events.some(({ type }) => type === "xpGained")) {
          const { slow, fromZero } = gm.exported.houseRules().pace;
          own.xp = [0, 2, 5, 9, 14, 20, 27][event.to - 1] * (slow ? 2 : 1) + Number(fromZero);
        }
        if (event.tracker in own.pools && "to" in event) own.pools[event.tracker] += event.to - event.from;
      }
  return totals;
}

function held(gm) {
  const poolsOf = (actor) =>
    gm.exported.playedItems(actor).flatMap(({ id, type, system }) =>
      Object.keys(type === "rule" ? system.rules.trackers : {}).flatMap((key) => {
        const pool = gm.exported.findPool(`${actor.uuid}#talent.${id}.${key}`);
        return pool ? [[pool.name, pool.dice]] : [];
      }),
    );
  const characters = NAMES.map((name) => gm.actor(name)).map((actor) => [
    actor.name,
    { spark: actor.system.spark.value, xp: actor.system.xp, pools: Object.fromEntries(poolsOf(actor)) },
  ]);
  return {
    ...Object.fromEntries(characters),
    suspense: gm.exported.currentSuspense(),
    bell: gm.item("Bell").system.pool.value,
  };
}

it.each(["preview", "5.3"])("totals add up and undo restores, in %s", { timeout: 300_000 }, async (edition) => {
  const seed = edition.length;
  const chance = new Chance(seed);
  const Item = [challenge("Bell", 6, { kind: "timer", ticks: true, repeats: true })];
  const world = worldWith({ Item, Setting: storedSettings({ edition }) });
  const { gm, cleric, table } = await sitInMemory(["gm", "cleric"], { world, seed, shuffles: true });
  await giveTalents(gm, "Fighter", "bulwark");
  await gm.do((op) => op.changeSettings({ armor: true }));
  for (const name of NAMES)
    await gm.do(() => gm.actor(name).items.getName("Armor").update({ "system.state.trackers.worn": 2 }));
  await gm.do((op) => op.startQuest({ name: "The Ford", difficulty: "legendary" }));
  const presses = pressesAt(gm, chance);
  const pressed = new Set();

  for (let mix = 0; mix < MIXES; mix++) {
    await gm.do((op) => op.changeSettings(mixOf(chance)));
    await gm.do(() => gm.window.ChatMessage.deleteDocuments([...gm.game.messages.keys()]));
    await table.wait(1000);
    const start = held(gm);
    for (let count = 0; count < PRESSES_IN_A_MIX; count++) {
      const [name, press] = chance.one(presses);
      const before = stateSeenBy(gm);
      const card = await gm.do((op) => press(op)).catch((error) => (error.code ? undefined : Promise.reject(error)));
      if (card) pressed.add(name);
      if (card && chance.below(5) < 2) await gm.do((op) => op.undo(gm.card(card)));
      if (!card || gm.exported.isUndone(gm.card(card))) expect(stateSeenBy(gm), name).toEqual(before);
      expect(held(gm), name).toEqual(told(gm, start));
    }
    expect(stateSeenBy(cleric)).toEqual(stateSeenBy(gm));
  }
  expect([...pressed].sort()).toEqual([...new Set(presses.map(([name]) => name))].sort());
});
