import * as v from "valibot";
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { checkOwnCharacter } from "../../../operations/checks.ts";
import { note } from "../../../operations/jobs/note.ts";
import { settingStep } from "../../../operations/jobs/world-requests.ts";
import { assertGm } from "../../../platform/documents.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { isIntenseMoment, tokenHolders } from "../data/table.ts";
import { afterPaying, type Beats, currentRound, TOKENS, tokensLeft } from "../rules/beats.ts";

const everyonesBeats = (): Beats[] => tokenHolders().map(({ system }) => system.beats);

export const tokensOf = ({ system }: CharacterActor): number => tokensLeft(system.beats, everyonesBeats());

const payStep = defineCharacterRequest({
  name: "options.payToken",
  payload: v.null(),
  apply({ beats }, _, { actor }) {
    const everyone = [beats, ...tokenHolders().flatMap((other) => (other === actor ? [] : other.system.beats))];
    if (!isIntenseMoment()) throw new Refusal("NotOffered");
    if (tokensLeft(beats, everyone) === 0) throw new Refusal("NoTokens", { name: actor.name });
    Object.assign(beats, afterPaying(beats, everyone));
    const refills = currentRound(everyone) > beats.round;
    return [{ type: "tokenPaid", to: TOKENS - beats.paid }, ...(refills ? [{ type: "tokensRefilled" as const }] : [])];
  },
});

const dealStep = defineCharacterRequest({
  name: "options.dealTokens",
  payload: v.null(),
  apply({ beats }) {
    Object.assign(beats, { round: 0, paid: 0 });
    return [];
  },
});

export async function takeBeat(actor: CharacterActor): Promise<Card<"note">> {
  checkOwnCharacter(actor);
  return note("beat", [payStep(actor, null)], { actor });
}

export async function startIntenseMoment(): Promise<Card<"note">> {
  assertGm();
  return note("intenseMoment", [
    ...tokenHolders().map((actor) => dealStep(actor, null)),
    settingStep("intenseMoment", true),
  ]);
}

export async function endIntenseMoment(): Promise<Card<"note">> {
  assertGm();
  return note("calmAgain", [settingStep("intenseMoment", false)]);
}
