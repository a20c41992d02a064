import { adventure } from "./adventure.ts";
import { arcana } from "./arcana.ts";
import { background } from "./background.ts";
import { houseRule } from "./house-rule.ts";
import { challenge, encounter, faction } from "./in-notation.ts";
import { journal } from "./journal.ts";
import type { Kind } from "./kind.ts";
import { kit } from "./kit.ts";
import { map } from "./map.ts";
import { move } from "./move.ts";
import { monster } from "./monster.ts";
import { path } from "./path.ts";
import { role } from "./role.ts";
import { table } from "./table.ts";
import { talent } from "./talent.ts";
import { treasure } from "./treasure.ts";

/** Every kind of entry. A new kind is one file beside this, one name here, and a pack in system.json. */
export const KINDS: readonly Kind[] = [
  path,
  talent,
  houseRule,
  background,
  arcana,
  treasure,
  table,
  journal,
  move,
  challenge,
  encounter,
  faction,
  role,
  monster,
  kit,
  map,
  adventure,
];
