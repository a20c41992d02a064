import { CharacterData } from "./character.ts";
import { KitData } from "./kit.ts";
import { EncounterData, FactionData, MonsterData } from "./opposition.ts";

export const ACTOR_MODELS = {
  character: CharacterData,
  monster: MonsterData,
  encounter: EncounterData,
  faction: FactionData,
  kit: KitData,
};

type CoreModels = typeof ACTOR_MODELS;
/** A feature adds its own types to this by declaring it again. */
export interface ActorModels extends CoreModels {}
