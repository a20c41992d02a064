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
import type { Part } from "../jobs/job.ts";
import { note } from "../jobs/note.ts";
import type { Link } from "../jobs/post.ts";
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

/** For a feature that runs a passage in a way of its own. */
export interface PassageExtras {
  link?: Link;
  /** Those whom downtime refills, but does not heal. */
  unrested?: readonly CharacterActor[];
  /** Further steps and cards of the same job. It is asked again if the dice must be thrown again. */
  more?(): Promise<{ steps: Step[]; parts: Part[] }>;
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
export async function passageSteps(
  passage: Passage,
  options: PassageOptions = {},
  { unrested = [] }: PassageExtras = {},
): Promise<Step[]> {
  const { actors = playerCharacters(), first = false, bonus = false, cured = [], alone = false } = options;
  const ofFeatures = alone
    ? []
    : features.map(async (feature) =>
        feature.onTimePassing?.(passage, { actors, absent: leftOutOf(actors), ticked: options.ticked }),
      );
  return [
    ...actors.map((actor) =>
      passageStep(actor, { passage, first, bonus, cured: [...cured], isUnrested: unrested.includes(actor) }),
    ),
    ...(passage === "sessionStart" && !first && !alone ? [suspenseStep(1)] : []),
    ...(await Promise.all(ofFeatures)).flatMap((steps) => steps ?? []),
    ...absenceSteps(passage, actors, alone),
  ];
}

export async function passTime(
  passage: Passage,
  options: PassageOptions = {},
  extras: PassageExtras = {},
): Promise<Card<"note">> {
  const { actors = playerCharacters(), cured = [], alone = false, rollsFactions = false } = options;
  if (!alone) assertGm();
  for (const actor of actors) checkOwnCharacter(actor);
  const steps = await passageSteps(passage, options, extras);
  const curedPools =
    passage === "downtime" ? actors.flatMap((actor) => cured.map((id) => conditionPoolRef(actor, id))) : [];
  return throwUntilCurrent(async () => {
    const pools = rollsFactions && !alone ? campaignPools().filter(({ ref }) => !curedPools.includes(ref)) : [];
    const more = await extras.more?.();
    const parts: Part[] = [...(more?.parts ?? []), ...(pools.length > 0 ? [await factionTurnOf(pools)] : [])];
    for (const feature of alone ? [] : features)
      parts.push(...((await feature.throwsOfPassage?.(passage, options.ticked ?? [])) ?? []));
    const details = { actor: alone ? actors[0] : undefined, link: extras.link, parts };
    return note(passage, [...(more?.steps ?? []), ...steps], details);
  });
}
