/** All that sheets, dialogs and cards need from the talent engine. docs/engine.md shows how it fits together. */
export {
  type AmendedRoll,
  type Amendment,
  isRaising,
  type OfferRef,
  type PoolCard,
  resolveAmended,
  resolvePoolCard,
  type RollCard,
  type RollChanges,
  type Taken,
  type TalentRecord,
} from "./amendments.ts";
export { type Arcana, ARCANA_WORDS, arcanaRules } from "./arcana.ts";
export { type Breach, breachesOf } from "./breaches.ts";
export type { Changes, OfferResult, Throw } from "./changes.ts";
export { type Problem, PROBLEM_CODES, surroundingsOf } from "./check.ts";
export {
  allChoices,
  allowances,
  choicesOf,
  type ChoiceView,
  chosenAs,
  furtherPicks,
  isLasting,
  mayLend,
  missingChoices,
  setBurnt,
  storeEntries,
  talentsAllowed,
} from "./choices.ts";
export { counterAt, counterFor, diminish, type Slot } from "./counters.ts";
export { applySheetChange, damageOf, type Hit, type SheetChange } from "./damage.ts";
export { phrasesOf, splitDetail, withDetail } from "./entries.ts";
export type { TalentEvent } from "./events.ts";
export { unshift } from "./forms.ts";
export { openerFor } from "./implied.ts";
export type { Needs, OfferInput, AnsweredOffer } from "./input.ts";
export type { Moment, TalentPlan } from "./moment.ts";
export { type PlannedDice, planOdds } from "./odds.ts";
export { changesDice, effectsOf, isForAllies } from "./offer.ts";
export { findOffer, isSameOffer, type OfferOption, offersAt, type RollStart } from "./options.ts";
export { answeredOfferSchema, plannedOffersSchema, sheetChangeSchema } from "./payloads.ts";
export { payForRoll } from "./pay-for-roll.ts";
export { checkRules, readRules } from "./read.ts";
export { resetTalents } from "./resets.ts";
export { type PlannedRoll, planTalentRoll, type RollRequest } from "./roll.ts";
export type { TalentRules } from "./schema.ts";
export { resolveOffer } from "./take.ts";
export { activeTalents, type Bearer, type Talent, type TalentState, talentsToAdd } from "./talent.ts";
export { setTracker, trackersOf, type TrackerView } from "./trackers.ts";
