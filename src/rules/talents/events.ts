import type { ArcanaTier } from "./schema.ts";

/** Something that a talent did. Every string in it is a user's or an author's own text. */
export type TalentEvent =
  | { type: "offerTaken"; talent: string; label: string }
  | { type: "trackerChanged" | "trackerDiceChanged"; tracker: string; from: number; to: number }
  | { type: "switchedOn" | "switchedOff" | "refilled"; tracker: string }
  | { type: "trackerRolled"; tracker: string; faces: number[]; from: number; to: number }
  | { type: "facesKept"; tracker: string; faces: number[] }
  | { type: "choiceMade" | "entriesBurnt" | "entriesRestored"; choice: string; entries: string[] }
  | { type: "shifted" | "unshifted"; form: string }
  | { type: "said"; text: string }
  | { type: "arcanaDestroyed"; item: string }
  | { type: "arcanaMade"; tier: ArcanaTier }
  | { type: "pushedFree" | "pushed" | "fizzled" | "negated" | "lessened" | "poolRollOwed" | "unchanged" };
