import { Roll } from "./roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, RollTerm, StringTerm } from "./terms.ts";

/** The `foundry.dice` namespace. */
export const dice = {
  Roll,
  terms: { RollTerm, DiceTerm, Die, NumericTerm, OperatorTerm, StringTerm },
};
