/** What the optional rules ask, and do, as a scene or a session turns. */
import * as v from "valibot";
import type { CharacterActor } from "../../../data/actors/character.ts";
import { bearerOf } from "../../../data/talents.ts";
import type { PassageDetails, PassageTick } from "../../../feature.ts";
import type { Passage } from "../../../operations/campaign/time-requests.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { settingStep } from "../../../operations/jobs/world-requests.ts";
import { t } from "../../../platform/i18n.ts";
import { sceneStakes } from "../../../platform/settings.ts";
import { applySheetChange, resetTalents } from "../../../rules/talents/index.ts";
import { options } from "../data/settings.ts";
import { grewThisSession, isIntenseMoment, withoutSides } from "../data/table.ts";
import { levelStep, xpStep } from "./growth.ts";

const steadyStep = defineCharacterRequest({
  name: "options.clearRattled",
  payload: v.null(),
  apply: (character) => applySheetChange(character, { type: "clear", damage: "rattled" }, ""),
});

const longRestStep = defineCharacterRequest({
  name: "options.longRest",
  payload: v.null(),
  apply: (_, __, { actor, draft }) => resetTalents(bearerOf(actor, draft), "longRest"),
});

const awaitsLongRest = (actor: CharacterActor): boolean =>
  bearerOf(actor).talents.some(({ rules }) =>
    Object.values(rules.trackers ?? {}).some(({ reset }) => reset === "longRest"),
  );

type Offered = PassageTick & { steps: Step[] };

function offered(passage: Passage, actors: readonly CharacterActor[]): Offered[] {
  const { sceneHealing, milestones, focusedGrowth, storyXp } = options();
  const forAll = (id: "intense" | "longRest" | "milestone", step: typeof xpStep, is = false): Offered[] => [
    { id, label: t(`Time.tick.${id}`), is, steps: actors.map((actor) => step(actor, null)) },
  ];
  const forEach = (kind: "theme" | "story", earned = new Set<string>()): Offered[] =>
    withoutSides(actors).map((actor) => ({
      id: `${kind}-${actor.id ?? ""}`,
      label: t(`Time.tick.${kind}`, { name: actor.name }),
      is: earned.has(actor.uuid),
      steps: [xpStep(actor, null)],
    }));
  if (passage === "newScene" && sceneHealing === "rattled") return forAll("intense", steadyStep, isIntenseMoment());
  if (passage === "rest" && actors.some(awaitsLongRest)) return forAll("longRest", longRestStep);
  if (passage !== "sessionEnd") return [];
  if (milestones) return forAll("milestone", levelStep);
  return [...(focusedGrowth ? forEach("theme") : []), ...(storyXp ? forEach("story", grewThisSession()) : [])];
}

export const passageTicks = (passage: Passage, actors: readonly CharacterActor[]): PassageTick[] =>
  offered(passage, actors).map(({ id, label, is }) => ({ id, label, is }));

export function timeSteps(passage: Passage, { actors, ticked }: PassageDetails): Step[] {
  const isTicked = ({ id, is }: Offered): boolean => ticked?.includes(id) ?? is === true;
  const endsScene = passage !== "rest" && passage !== "refill";
  const lowersStakes = endsScene && options().lowStakes && sceneStakes() !== "low";
  return [
    ...offered(passage, actors).flatMap((tick) => (isTicked(tick) ? tick.steps : [])),
    ...(lowersStakes ? [settingStep("stakes", "low")] : []),
    ...(endsScene && isIntenseMoment() ? [settingStep("intenseMoment", false)] : []),
  ];
}
