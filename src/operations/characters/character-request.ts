import { type CharacterActor, isCharacter } from "../../data/actors/character.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { GameEvent } from "../../rules/events.ts";
import { defineRequest, type RequestContext, type RequestDefinition, type Step } from "../requests/request.ts";

export type CharacterDraft = CharacterActor["system"];

interface CharacterRequest<Payload> extends Omit<RequestDefinition<Payload>, "apply"> {
  apply(character: CharacterDraft, payload: Payload, context: RequestContext): GameEvent[];
}

export function defineCharacterRequest<Payload>(
  definition: CharacterRequest<Payload>,
): (actor: CharacterActor, payload: Payload) => Step {
  const step = defineRequest<Payload>({
    ...definition,
    apply(draft, payload, context) {
      if (!isCharacter(context.store.document)) throw new Refusal("NotACharacter");
      return definition.apply(draft.system as CharacterDraft, payload, context);
    },
  });
  return (actor, payload) => step(actor.uuid, payload);
}
