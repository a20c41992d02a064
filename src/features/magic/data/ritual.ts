/** A ritual is a challenge, its invocation, that carries its source and anchors in a flag. */
import { SYSTEM_ID } from "../../../platform/system.ts";
import { inOrder, type KeyedList } from "../../../rules/keyed-list.ts";
import type { ChallengeItem } from "../../../data/items/challenge.ts";

export const RITUAL_FLAG = `flags.${SYSTEM_ID}.ritual`;

export interface Anchor {
  text: string;
  secured: boolean;
  sort: number;
}

export interface Ritual {
  source: string;
  anchors: KeyedList<Anchor>;
}

export function ritualOf(challenge: ChallengeItem): { source: string; anchors: (Anchor & { id: string })[] } {
  const { source = "", anchors = {} } = (foundry.utils.getProperty(challenge, RITUAL_FLAG) ?? {}) as Partial<Ritual>;
  return { source, anchors: inOrder(anchors) };
}
