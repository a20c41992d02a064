import type { Feature } from "../feature.ts";
import { bestiary } from "./bestiary/feature.ts";
import { community } from "./community/feature.ts";
import { kits } from "./kits/feature.ts";
import { magic } from "./magic/feature.ts";
import { map } from "./map/feature.ts";
import { moves } from "./moves/feature.ts";
import { optionalRules } from "./options/feature.ts";
import { party } from "./party/feature.ts";
import { seasons } from "./seasons/feature.ts";
import { solo } from "./solo/feature.ts";

export const FEATURES: readonly Feature[] = [
  moves,
  party,
  community,
  map,
  seasons,
  magic,
  bestiary,
  kits,
  optionalRules,
  solo,
];
