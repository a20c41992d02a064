import { STATS } from "../../rules/character/stats.ts";
import { ACTIVATION_COSTS, ARCANA_KINDS, ARCANA_WORKINGS } from "../../rules/content.ts";
import { MAX_DICE } from "../../rules/dice/faces.ts";
import type { TalentState } from "../../rules/talents/index.ts";
import { ARCANA_TIERS } from "../../rules/talents/schema.ts";
import { choice, count, flag, json, list, richText, text } from "../fields.ts";

/** `ArcanaContent` says what each field means. */
const schema = () => ({
  key: text(),
  description: richText(),
  editions: list(text()),
  tier: choice(ARCANA_TIERS, "minor"),
  kind: choice(ARCANA_KINDS, "reusable"),
  works: choice([...ARCANA_WORKINGS, ""], ""),
  dice: count(0, MAX_DICE),
  limitation: text(),
  scroll: flag(),
  touchstones: list(text()),
  stat: choice([...STATS, ""], ""),
  effect: text(),
  artifact: flag(),
  activation: choice([...ACTIVATION_COSTS, ""], ""),
  activationText: text(),
  specialReset: text(),
  dangerous: flag(),
  ritualTimer: count(0, MAX_DICE),
  ritualRecharge: text(),
  outsideHelp: text(),
  sentience: text(),
  curse: text(),
  rules: json<Record<string, unknown>>(),
  state: json<TalentState>(),
  notes: text(),
});

export class ArcanaData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export type ArcanaItem = Item.OfType<"arcana">;

export const isArcana = (document: unknown): document is ArcanaItem =>
  document instanceof Item && document.type === "arcana";
