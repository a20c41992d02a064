/** Giving up a job: whatever it changed, and no card tells of, is put back. */
import { cardById } from "../../data/messages/cards.ts";
import { derivedId } from "../../platform/ids.ts";
import { Refusal } from "../../rules/refusal.ts";
import { receiptOnItems } from "./item-writes.ts";
import { closeJob, keepOpen, type OpenJob } from "./open-jobs.ts";
import { receiptIdOf } from "./receipts.ts";
import { byStore, type Step } from "./request.ts";
import { send } from "./send.ts";
import { findStore, openStore, writersOf } from "./store.ts";
import { rollBackStep } from "./take-back.ts";

/** A writer who has left or is silent may be back. Any other refusal is final. */
const isForWantOfWriter = (error: unknown): boolean =>
  !(error instanceof Refusal) || error.code === "NoWriter" || error.code === "NoAnswer";

function untoldSteps({ user, job }: OpenJob): Step[] {
  return job.parts.flatMap(({ cardId, into, steps }) =>
    byStore(steps).flatMap(([address]) => {
      const [store, id] = [findStore(address), receiptIdOf(cardId, address)];
      const receipt = store && (store.receipts[id] ?? receiptOnItems(store, id, job.ticket));
      const isTold = [cardId, into ?? ""].some((each) => cardById(each)?.system.effects[id]);
      const isUntold = receipt?.ticket === job.ticket && receipt.by === user.id && !isTold;
      return isUntold ? rollBackStep(address, { id, ticket: job.ticket }) : [];
    }),
  );
}

const idOf = ({ payload }: Step): string => derivedId("rollBack", JSON.stringify(payload));

/** It stays open, for a later try, while a writer is missing or while `mayArriveLate`. Gives whether anything was put back. */
export async function rollBack(open: OpenJob, mayArriveLate = false): Promise<boolean> {
  const markedAs = (rolledBackBy: string): OpenJob => ({ ...open, job: { ...open.job, rolledBackBy } });
  const steps = untoldSteps(open);
  const lacksWriter = steps.some(({ address }) => writersOf(openStore(address)).length === 0);
  if (lacksWriter && open.job.rolledBackBy === "") return false;
  let staysOpen = mayArriveLate;
  try {
    if (steps.length > 0) await keepOpen(markedAs(game.user.id));
    // Last first, and looked for afresh, since one may bring back a document that holds another's receipt.
    const done: string[] = [];
    for (let step = steps.at(-1); step; step = untoldSteps(open).findLast((each) => !done.includes(idOf(each)))) {
      done.push(idOf(step));
      await send({ cardId: idOf(step), ticket: open.job.ticket, address: step.address, steps: [step] });
    }
  } catch (error) {
    staysOpen = isForWantOfWriter(error);
    if (!(error instanceof Refusal)) console.error(error);
  }
  await (staysOpen ? keepOpen(markedAs("")) : closeJob(open));
  return steps.length > 0 && !lacksWriter;
}
