/** What a messy brings when nobody else is there to decide. */
export const MUCH_SUSPENSE = 3;

export interface StateOfPlay {
  hasChallenge: boolean;
  isLastArc: boolean;
  suspense: number;
}

export type Reason = "challenge" | "lastArc" | "suspense";

/** Every reason that it is an impact move. With none, it is a suspense. */
export const reasonsForMove = ({ hasChallenge, isLastArc, suspense }: StateOfPlay): Reason[] => [
  ...(hasChallenge ? (["challenge"] as const) : []),
  ...(isLastArc ? (["lastArc"] as const) : []),
  ...(suspense >= MUCH_SUSPENSE ? (["suspense"] as const) : []),
];
