import { ArcanaData } from "./arcana.ts";
import { BackgroundData } from "./background.ts";
import { ChallengeData } from "./challenge.ts";
import { PathData } from "./path.ts";
import { RoleData } from "./role.ts";
import { TalentData } from "./talent.ts";
import { TreasureData } from "./treasure.ts";

export const ITEM_MODELS = {
  challenge: ChallengeData,
  role: RoleData,
  background: BackgroundData,
  path: PathData,
  talent: TalentData,
  arcana: ArcanaData,
  treasure: TreasureData,
};

type CoreModels = typeof ITEM_MODELS;
/** A feature adds its own types to this by declaring it again. */
export interface ItemModels extends CoreModels {}
