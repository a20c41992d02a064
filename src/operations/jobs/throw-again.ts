import { Refusal, type RefusalCode } from "../../rules/refusal.ts";

const MOST_RETRIES = 10;
const OVERTAKEN: readonly RefusalCode[] = ["PoolChanged", "SheetChanged"];

/** Dice are thrown for things as they stand. If somebody else's change lands first, they are thrown again. */
export async function throwUntilCurrent<Result>(throwAndPost: () => Promise<Result>): Promise<Result> {
  for (let retries = 0; ; retries++) {
    try {
      return await throwAndPost();
    } catch (error) {
      if (!(error instanceof Refusal && OVERTAKEN.includes(error.code)) || retries === MOST_RETRIES) throw error;
    }
  }
}
