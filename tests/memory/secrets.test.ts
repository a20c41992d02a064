import { expect, it } from "vitest";
import { Refusal } from "../../src/rules/refusal.ts";
import { MARKER, worldOfSecrets } from "../table/support/secrets.ts";
import { sitInMemory } from "./support/table.ts";
import { edit, uuidOf } from "./support/world.ts";

const BLOODIED = [{ type: "harm", harm: "bloodied" }];

/** Everything that the system would draw for a user: each card that they can read, its stored words, their bar and lists. */
async function allThatIsShown(tab) {
  const cards = tab.game.messages.filter((message) => message.isContentVisible);
  const views = await Promise.all(cards.map((card) => tab.view(card)));
  const { knownBoard, whatWaits, openPools, traitsAgainst, summaryOf } = tab.exported;
  const lists = [knownBoard(), await whatWaits(), openPools().map(({ name }) => name), traitsAgainst()];
  return JSON.stringify([views, cards.map(summaryOf), tab.game.messages.map(({ alias }) => alias), lists, tab.notices]);
}

/** Calls a roll against it, has the player answer, and presses one of the buttons that the GM is then offered. */
const afterARoll =
  (face, label) =>
  async (op, part, { gm, cleric }) => {
    if (!op.staysSecretInPlay(part)) return;
    const details = { stat: "wits", pool: part.uuid, namedThorns: op.traitsAgainst(part) };
    const call = await gm.do(() => op.callForRoll([gm.actor("Cleric")], details));
    cleric.faces.push(face, ...details.namedThorns.map(() => 1));
    await cleric.press(call, "Roll");
    const roll = gm.card();
    if ((await gm.buttons(roll)).some((button) => label.test(button.label))) await gm.press(roll, label);
  };

const plain =
  (action) =>
  (op, part, { gm }) =>
    gm.do(() => action(op, part, gm));

const ACTIONS = {
  "a throw": plain((op, part) => op.rollPool(part.uuid)),
  "a throw of its fail timer": plain((op, part) => op.rollPool(op.failPoolRef(part))),
  "its own move": plain((op, part) => op.makeChallengeMove(part, part.system.moves.one.text)),
  "Lock Down": plain((op, part) => op.lockDown(part)),
  "Build Up": plain((op, part) => op.staysSecretInPlay(part) && op.buildUp(part.parent ?? part)),
  "Hit Hard": plain((op, part, gm) =>
    op.hitHard({ blows: [{ actor: gm.actor("Cleric"), consequences: BLOODIED, defends: true }], pools: [part.uuid] }),
  ),
  "a roll as an action": plain((op, part) => op.roll(undefined, { kind: "power", powerPool: part.uuid, dice: 1 })),
  "emptying it with a button": plain((op, part) => op.emptyPool(op.findPool(part.uuid))),
  "emptying it with an edit": plain((_, part) => part.update({ "system.pool.value": 0 })),
  "a faction turn": plain((op) => op.factionTurn()),
  "a success against it": afterARoll(6, /^(Roll (?!a pool$)|Take one out)/),
  "its move on a grim": afterARoll(1, /move$/),
  "its fail state on a grim": afterARoll(1, /^Trigger the fail state/),
};

const isRefusal = (error) => error.constructor.name === Refusal.name;

it.each([1, 2])(
  "no GM's action, or its undo, names a secret to a player (seed %i)",
  async (seed) => {
    const seats = await sitInMemory(["gm", "cleric"], { world: worldOfSecrets(), seed });
    const { gm, cleric, table } = seats;
    const op = gm.exported;
    await gm.do(() => gm.game.settings.set("grimwild-community", "suspense", { value: 500, ledger: {} }));
    const secrets = op.challengesAtHand().filter(({ name }) => name.includes(MARKER));
    expect(new Set(secrets.flatMap(op.secreciesOf))).toEqual(
      new Set(["hidden", "dormant", "hiddenToken", "otherScene", "outOfPlay", "locked"]),
    );

    const tries = secrets.flatMap((part) => Object.entries(ACTIONS).map(([name, action]) => ({ part, name, action })));
    const done = new Set();
    for (const { part, name, action } of table.chance.some(tries, tries.length)) {
      const before = gm.game.messages.size;
      await action(op, part, seats).catch((error) => expect(isRefusal(error), String(error)).toBe(true));
      const posted = gm.game.messages.contents.slice(before);
      if (posted.length > 0) done.add(name);
      if (posted.length > 0 && op.mayUndo(posted.at(-1)) && table.chance.below(2) === 0)
        await gm.do(() => op.undo(posted.at(-1)));
      expect(await allThatIsShown(cleric), `${name}: ${part.name}`).not.toContain(MARKER);
      await gm.do(() => op.refill(part));
      await gm.do(() => gm.game.messages.documentClass.deleteDocuments(gm.game.messages.map(({ id }) => id)));
    }
    expect([...done].sort()).toEqual(Object.keys(ACTIONS).sort());
  },
  60_000,
);

it("what is revealed is named, and stays named on its cards once it is put away", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"], { world: worldOfSecrets() });
  await edit(gm, `Hidden${MARKER}`, { "system.hidden": false });
  expect(JSON.stringify(cleric.exported.knownBoard())).toContain(`Hidden${MARKER} trait`);
  await gm.do((op) => op.lockDown(gm.item(`Hidden${MARKER}`)));
  await gm.do((op) => op.setInPlay(gm.item(`Hidden${MARKER}`), false));
  expect((await cleric.view()).lines.join()).toContain(`Defeat: Hidden${MARKER} has reached its fail state.`);
});

it("a sequence is started without naming what is locked, and its next link is named as it opens", async () => {
  const { gm, cleric } = await sitInMemory(["gm", "cleric"]);
  const pools = [
    { name: "Shield", dice: 1 },
    { name: MARKER, dice: 4 },
  ];
  await gm.press(await gm.do((op) => op.startPools(pools)), "Undo");
  await gm.do((op) => op.startPools(pools));
  expect(await allThatIsShown(cleric)).not.toContain(MARKER);
  gm.faces.push(1);
  await gm.do((op) => op.rollPool(gm.item("Shield").uuid));
  expect((await cleric.view()).lines).toEqual(["Victory: Shield is overcome.", `${MARKER} is unlocked.`]);
});

it("a locked part cannot be called against", async () => {
  const { gm } = await sitInMemory(["gm"], { world: worldOfSecrets() });
  await expect(gm.do((op) => op.callForRoll([], { pool: uuidOf("Locked", "Item") }))).rejects.toThrow(/Gate/);
});
