import { isChallenge } from "../data/items/challenge.ts";
import { type Card, isCard } from "../data/messages/cards.ts";
import { linkedTo, UNDO_SLOT } from "../data/messages/links.ts";
import { worldDocument } from "../platform/documents.ts";
import { t } from "../platform/i18n.ts";
import { Refusal, warn } from "../platform/refusal.ts";
import { inOrder } from "../rules/keyed-list.ts";
import { takeBack } from "./requests/basic-requests.ts";
import { note } from "./requests/note.ts";
import { findStore } from "./requests/store.ts";
import { settleParent } from "./rolls/dues.ts";
import { removeMadeArcana } from "./talents/booking.ts";
import { mayUndo } from "./undoable.ts";

/** Takes back what a card changed, leaves whatever has been changed again since, and says which was which. */
export async function undo(card: Card): Promise<Card<"note">> {
  if (!mayUndo(card)) throw new Refusal("CannotUndo");
  for (const answer of linkedTo(card, "moveAnswer").toReversed()) if (mayUndo(answer)) await undo(answer);

  const effects = inOrder(card.system.effects).filter(({ address }) => findStore(address));
  const steps = [...new Set(effects.map(({ address }) => address))].map((address) =>
    takeBack(
      address,
      effects.filter((effect) => effect.address === address).map(({ id }) => id),
    ),
  );

  const undone = await note("undo", steps, { link: { card, slot: UNDO_SLOT } });
  if (isCard(card, "note")) await removeUntouchedPools(card);
  await removeMadeArcana(card);
  await settleParent(card);
  return undone;
}

async function removeUntouchedPools({ system: { created, label } }: Card<"note">): Promise<void> {
  for (const pool of created.map(worldDocument).filter(isChallenge)) {
    const { traits, moves, fail, description, pool: dice } = pool.system;
    const isAsStarted = dice.value === dice.max && label.split(" + ").includes(`${dice.max}d ${pool.name}`);
    const isWrittenOn = Object.keys({ ...traits, ...moves }).length > 0 || Boolean(fail.text || description);
    if (isAsStarted && !isWrittenOn) await pool.delete();
    else warn(t("Undo.poolKept", { name: pool.name }));
  }
}
