/** Moves characters on in time. The bar, the GM screen, a character's sheet and the API all come here. */
import { type CharacterActor, playerCharacters } from "../../data/actors/character.ts";
import type { Card } from "../../data/messages/cards.ts";
import { assertGm } from "../../platform/documents.ts";
import { absentees } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Stakes } from "../../rules/character/stakes.ts";
import { type Passage, passageStep } from "../campaign/time-requests.ts";
import { checkOwnCharacter } from "../checks.ts";
import { perform } from "../requests/job.ts";
import { note } from "../requests/note.ts";
import type { Step } from "../requests/request.ts";
import { atSessionEnd } from "./session-end-steps.ts";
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
}

const leftOutOf = (actors: readonly CharacterActor[]): string[] =>
  playerCharacters().flatMap((actor) => (actors.includes(actor) ? [] : actor.uuid));

/** The steps of each job, the characters' own first. A job changes a store once, so further steps need another. */
export async function jobsFor(passage: Passage, options: PassageOptions = {}): Promise<Step[][]> {
  const { actors = playerCharacters(), first = false, bonus = false, cured = [], alone = false } = options;
  const own = actors.map((actor) => passageStep(actor, { passage, first, bonus, cured: [...cured] }));
  if (alone) return [own];
  if (passage === "sessionStart" && !first) return [[...own, suspenseStep(1)]];
  const further = passage === "sessionEnd" ? atSessionEnd.map((steps) => steps(leftOutOf(actors))) : [];
  return [own, ...(await Promise.all(further)).filter((steps) => steps.length > 0)];
}

export async function passTime(passage: Passage, options: PassageOptions = {}): Promise<Card<"note">> {
  const { actors = playerCharacters(), alone = false } = options;
  if (!alone) assertGm();
  for (const actor of actors) checkOwnCharacter(actor);

  const [own = [], ...further] = await jobsFor(passage, options);
  const card = await note(passage, own, { actor: alone ? actors[0] : undefined });
  for (const steps of further) await perform(steps, { type: "note", system: { topic: passage } }, { into: card });

  if (passage === "sessionStart" || (passage === "sessionEnd" && !alone)) {
    const here = actors.map(({ uuid }): string => uuid);
    const away = alone ? absentees().filter((uuid) => !here.includes(uuid)) : leftOutOf(actors);
    await rememberAbsent(passage === "sessionStart" ? away : []);
  }
  return card;
}

async function rememberAbsent(uuids: string[]): Promise<void> {
  if (game.user.isGM && String(uuids) !== String(absentees()))
    await game.settings.set(SYSTEM_ID, "absent", uuids.join(" "));
}

type Shortcut = (options?: Omit<PassageOptions, "alone">) => Promise<Card<"note">>;

export const startSession: Shortcut = (options) => passTime("sessionStart", options);
export const newScene: Shortcut = (options) => passTime("newScene", options);
export const rest: Shortcut = (options) => passTime("rest", options);
export const downtime: Shortcut = (options) => passTime("downtime", options);
export const endSession: Shortcut = (options) => passTime("sessionEnd", options);

export async function setStakes(stakes: Stakes): Promise<void> {
  assertGm();
  await game.settings.set(SYSTEM_ID, "stakes", stakes);
}
