/** What the builder keeps on a character of whatever it takes off their sheet, so that going back brings it all back. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { TalentState } from "../../rules/talents/index.ts";

export const PUT_ASIDE = `flags.${SYSTEM_ID}.putAside`;

export interface PutAside {
  /** The choices that were made for talents since removed, by a talent's key. */
  talents?: Record<string, Pick<TalentState, "choices" | "extraEntries">>;
  /** The XP that they had at a level since left, by that level. */
  xp?: Record<string, number>;
}

export const putAsideOn = (actor: CharacterActor): PutAside => foundry.utils.getProperty(actor, PUT_ASIDE) ?? {};
