/** Takes offers as a writer does: the engine must leave the bearer alone, and its result is then kept in their place. */
import { expect } from "vitest";
import * as engine from "../../src/rules/talents/index.ts";

const stateOf = ({ character, talents }) => JSON.stringify([character, talents.map(({ state }) => state)]);

const keeping =
  (work) =>
  (bearer, ...rest) => {
    const before = stateOf(bearer);
    const result = work(bearer, ...rest);
    expect(stateOf(bearer)).toBe(before);
    if (result.ok) Object.assign(bearer, result.bearer);
    return result;
  };

export const resolveOffer = keeping(engine.resolveOffer);
export const payForRoll = keeping(engine.payForRoll);

/** A refusal's code and values, as plain data. */
export const reasonOf = ({ refusal }) => ({ code: refusal.code, ...refusal.values });
