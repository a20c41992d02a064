import { type CharacterActor, isCharacter } from "../../data/actors/character.ts";
import type { GameEvent } from "../../rules/events.ts";
import { Refusal } from "../../rules/refusal.ts";
import { defineRequest, type RequestContext, type RequestDefinition, type Step } from "../jobs/request.ts";
import type { Draft } from "../jobs/store.ts";

export type CharacterDraft = CharacterActor["system"];

export interface CharacterContext extends RequestContext {
  actor: CharacterActor;
  /** The whole draft, with the character's talents. */
  draft: Draft;
}

interface CharacterRequest<Payload> extends Omit<RequestDefinition<Payload>, "apply"> {
  apply(character: CharacterDraft, payload: Payload, context: CharacterContext): GameEvent[];
}

export function defineCharacterRequest<Payload>(
  definition: CharacterRequest<Payload>,
): (actor: CharacterActor, payload: Payload) => Step {
  const step = defineRequest<Payload>({
    ...definition,
    apply(draft, payload, context) {
      const actor = context.store.document;
      if (!isCharacter(actor)) throw new Refusal("NotACharacter");
      return definition.apply(draft.system as CharacterDraft, payload, { ...context, actor, draft });
    },
  });
  return (actor, payload) => step(actor.uuid, payload);
}
