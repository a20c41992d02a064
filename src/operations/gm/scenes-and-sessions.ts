/** Moves characters on in time. The bar, the GM screen, a character's sheet and the API all come here. */
import { type CharacterActor, playerCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { conditionPoolRef } from "../../data/pools.ts";
import { features } from "../../feature.ts";
import { assertGm } from "../../platform/documents.ts";
import { absentees } from "../../platform/settings.ts";
import { isSameJson } from "../../rules/json.ts";
import { arrivalStep, type Passage, passageStep } from "../campaign/time-requests.ts";
import { checkOwnCharacter } from "../checks.ts";
import { note } from "../jobs/note.ts";
import type { Step } from "../jobs/request.ts";
import { WORLD, writersOf } from "../jobs/store.ts";
import { throwUntilCurrent } from "../jobs/throw-again.ts";
import { settingStep } from "../jobs/world-requests.ts";
import { campaignPools, factionTurnOf } from "./faction-turn.ts";
import { suspenseStep } from "./suspense.ts";

export interface PassageOptions {
  /** Without this, every character that a player owns. */
  actors?: readonly CharacterActor[];
  /** The first session has no recap, and so no spark or suspense. */
  first?: boolean;
  /** A standout session earns a second XP. */
  bonus?: boolean;
  /** The ids of the conditions that downtime clears. */
  cured?: readonly string[];
  /** For one character whom their player moves on alone. The GM gains nothing, and no scene opens. */
  alone?: boolean;
  /** Takes a faction turn too, if any campaign pool has dice. */
  rollsFactions?: boolean;
  /** The ids of the boxes that features add to the dialog, and that are ticked. */
  ticked?: readonly string[];
}

const leftOutOf = (actors: readonly CharacterActor[]): string[] =>
  playerCharacters().flatMap((actor) => (actors.includes(actor) ? [] : actor.uuid));

/** A session's start notes who is missing, a latecomer takes themself off that list, and its end clears the list. */
function absenceSteps(passage: Passage, actors: readonly CharacterActor[], alone: boolean): Step[] {
  if (alone) {
    const late = passage === "sessionStart" ? actors.filter(({ uuid }) => absentees().includes(uuid)) : [];
    return writersOf({}).length > 0 ? late.map(({ uuid }) => arrivalStep(WORLD, uuid)) : [];
  }
  const absent = { sessionStart: leftOutOf(actors), sessionEnd: [] }[passage as string];
  return absent && !isSameJson(absent, absentees()) ? [settingStep("absent", absent.join(" "))] : [];
}

/** All that a passage of time changes, but for the faction turn. The characters' own steps come first. */
export async function passageSteps(passage: Passage, options: PassageOptions = {}): Promise<Step[]> {
  const { actors = playerCharacters(), first = false, bonus = false, cured = [], alone = false } = options;
  const ofFeatures = alone
    ? []
    : features.map(async (feature) =>
        feature.onTimePassing?.(passage, { actors, absent: leftOutOf(actors), ticked: options.ticked }),
      );
  return [
    ...actors.map((actor) => passageStep(actor, { passage, first, bonus, cured: [...cured] })),
    ...(passage === "sessionStart" && !first && !alone ? [suspenseStep(1)] : []),
    ...(await Promise.all(ofFeatures)).flatMap((steps) => steps ?? []),
    ...absenceSteps(passage, actors, alone),
  ];
}

export async function passTime(passage: Passage, options: PassageOptions = {}): Promise<Card<"note">> {
  const { actors = playerCharacters(), cured = [], alone = false, rollsFactions = false } = options;
  if (!alone) assertGm();
  for (const actor of actors) checkOwnCharacter(actor);
  const steps = await passageSteps(passage, options);
  const curedPools =
    passage === "downtime" ? actors.flatMap((actor) => cured.map((id) => conditionPoolRef(actor, id))) : [];
  return throwUntilCurrent(async () => {
    const pools = rollsFactions && !alone ? campaignPools().filter(({ ref }) => !curedPools.includes(ref)) : [];
    const parts = pools.length > 0 ? [await factionTurnOf(pools)] : [];
    return note(passage, steps, { actor: alone ? actors[0] : undefined, parts });
  });
}
