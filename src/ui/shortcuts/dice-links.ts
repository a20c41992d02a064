/** What a click on a roll or a pool in a journal does. */
import { readShorthand } from "../../convert/dice-shorthand.ts";
import { worldChallenges } from "../../data/items/challenge.ts";
import { actingCharacter } from "../../data/tokens.ts";
import { rollLoosePool, rollPool } from "../../operations/pools/roll-pool.ts";
import { startPools } from "../../operations/pools/start-pool.ts";
import { rollShorthand } from "../../operations/rolls/shorthand.ts";
import { STATS } from "../../rules/character/stats.ts";
import { Refusal } from "../../rules/refusal.ts";
import { openCallDialog } from "../dialogs/call-dialog.ts";
import { poolsTypedAs } from "../dialogs/pool-dialogs.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";

/** A stat is called for by a GM and rolled by a player. Plain dice are rolled by whoever clicks. */
export async function followRoll(text: string, label: string, event: MouseEvent): Promise<unknown> {
  const shorthand = readShorthand(text);
  if (shorthand) return rollShorthand({ shorthand, flavor: label });

  const [, name, isDefense, count = "0"] =
    /^\s*([a-z]+)(\s+defense)?(?:\s*\+?(\d+)\s*t)?\s*$/.exec(text.toLowerCase()) ?? [];
  const stat = STATS.find((key) => key === name);
  if (!stat) throw new Refusal("NotARoll", { text });
  const order = { kind: isDefense ? "defense" : "action", stat, thorns: Number(count), label } as const;
  if (game.user.isGM) return openCallDialog(order);
  const actor = actingCharacter();
  if (!actor) throw new Refusal("NoCharacter");
  return rollFromClick(event, actor, order);
}

/** The GM's first click starts the pool and each later one throws it. A player throws loose dice. */
export async function followPool(text: string): Promise<unknown> {
  const pools = await poolsTypedAs(text);
  if (!game.user.isGM) return rollLoosePool(pools[0]?.dice ?? 0, pools[0]?.name);
  const started = pools.flatMap(
    ({ name }) => worldChallenges().find((pool) => pool.name === name && pool.system.pool.value > 0) ?? [],
  );
  return started[0] ? rollPool(started[0].uuid) : startPools(pools);
}
