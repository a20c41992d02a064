/** The reset that a group calls, where talents do not refill each session. */
import * as v from "valibot";
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { bearerOf } from "../../../data/talents.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { suspenseStep } from "../../../operations/gm/suspense.ts";
import { note } from "../../../operations/jobs/note.ts";
import { assertGm } from "../../../platform/documents.ts";
import { gainSpark } from "../../../rules/character/spark.ts";
import { type Harm, HARMS } from "../../../rules/character/stats.ts";
import { applySheetChange, resetTalents } from "../../../rules/talents/index.ts";

const RESET_SUSPENSE = 2;

/** The harms that a reset could heal, the worst first. */
export const healableHarms = ({ harm }: CharacterActor["system"]): Harm[] =>
  (["desperate", "bloodied", "rattled"] as const).filter((key) => harm[key]);

export interface Recovery {
  actor: CharacterActor;
  /** Without this, their worst. */
  harm?: Harm | undefined;
  /** The ids of the conditions that fade. */
  faded?: string[];
}

const resetStep = defineCharacterRequest({
  name: "options.reset",
  payload: v.object({ harm: v.optional(v.picklist(HARMS)), faded: v.array(v.string()) }),
  apply(character, { harm = healableHarms(character)[0], faded }, { actor, draft }) {
    return [
      ...gainSpark(character),
      ...(harm ? applySheetChange(character, { type: "clear", damage: harm }, "") : []),
      ...faded.flatMap((condition) =>
        applySheetChange(character, { type: "clear", damage: "condition", condition }, ""),
      ),
      ...resetTalents(bearerOf(actor, draft), "session"),
    ];
  },
});

export async function callReset(recoveries: readonly Recovery[]): Promise<Card<"note">> {
  assertGm();
  const steps = recoveries.map(({ actor, harm, faded = [] }) => resetStep(actor, { harm, faded }));
  return note("reset", [...steps, suspenseStep(RESET_SUSPENSE)]);
}
