import { MoveData } from "../moves/move.ts";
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
  move: MoveData,
  arcana: ArcanaData,
  treasure: TreasureData,
};
