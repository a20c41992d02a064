import { HeroData, UnitData } from "../moves/actors.ts";
import { CharacterData } from "./character.ts";
import { EncounterData, FactionData, MonsterData } from "./opposition.ts";
import { PartyData } from "./party.ts";

export const ACTOR_MODELS = {
  character: CharacterData,
  party: PartyData,
  hero: HeroData,
  unit: UnitData,
  monster: MonsterData,
  encounter: EncounterData,
  faction: FactionData,
};
