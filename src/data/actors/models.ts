import { CharacterData } from "./character.ts";

export const ACTOR_MODELS = { character: CharacterData };
