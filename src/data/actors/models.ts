import { CharacterData } from "./character.ts";
import { EncounterData, FactionData, MonsterData } from "./opposition.ts";

export const ACTOR_MODELS = {
  character: CharacterData,
  monster: MonsterData,
  encounter: EncounterData,
  faction: FactionData,
};
