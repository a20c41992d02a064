import type { Card } from "../../../data/messages/cards.ts";
import type { PassageTick } from "../../../feature.ts";
import { checkCount, checkNamed } from "../../../operations/checks.ts";
import { type Part, perform } from "../../../operations/jobs/job.ts";
import { note } from "../../../operations/jobs/note.ts";
import type { Step } from "../../../operations/jobs/request.ts";
import { throwUntilCurrent } from "../../../operations/jobs/throw-again.ts";
import { throwDice } from "../../../platform/dice.ts";
import { privacyOf } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { type PartyActor, unspentTreasures, visibleParties } from "../../party/data/party.ts";
import { checkOwnParty } from "../../party/operations/party.ts";
import { giveUpTreasureStep } from "../../party/operations/requests.ts";
import { ASSET_COSTS, MAIN, stockpilesToRoll, TREASURE_DICE } from "../rules/building.ts";
import {
  type AssetPlan,
  nameOfStockpile,
  planAssetStep,
  renewBonusesStep,
  stockStep,
  throwStockpileStep,
  useBonusStep,
} from "./requests.ts";

export async function stockTreasure(party: PartyActor, treasureId: string, stockpile = MAIN): Promise<Card<"note">> {
  checkOwnParty(party);
  const treasure =
    unspentTreasures(party).find(({ id }) => id === treasureId) ?? refuse("NoTreasureToSell", { name: party.name });
  const steps = [
    giveUpTreasureStep(treasure),
    stockStep(party, { id: stockpile, dice: TREASURE_DICE[treasure.system.tier] }),
  ];
  return note("stocked", steps, { actor: party });
}

export async function planAsset(party: PartyActor, plan: AssetPlan): Promise<Card<"note">> {
  checkOwnParty(party);
  checkNamed(plan.name);
  const shares = Object.values(plan.shares);
  for (const share of [...shares, shares.reduce((sum, each) => sum + each, 0)])
    checkCount("shares", share, 0, ASSET_COSTS[plan.tier]);
  const step = planAssetStep(party, { ...plan, recurs: plan.recurs && plan.tier === "major" });
  return note("assetPlanned", [step], { actor: party, label: plan.name });
}

export async function useBonus(party: PartyActor, id: string): Promise<Card<"note">> {
  checkOwnParty(party);
  const { name, benefit } = party.system.assets[id] ?? refuse("Deleted");
  return note("bonusUsed", [useBonusStep(party, id)], {
    actor: party,
    label: [name, benefit].filter(Boolean).join(": "),
  });
}

/** One card for each stockpile that the next asset needs. */
async function stockpileThrows(party: PartyActor): Promise<Part<"pool">[]> {
  const parts: Part<"pool">[] = [];
  for (const stockpile of stockpilesToRoll(party.system)) {
    const { roll, dice: faces } = await throwDice(stockpile.dice);
    const system = { label: nameOfStockpile(stockpile), kind: "resource" as const, faces };
    const draft = { type: "pool" as const, system, actor: party, privacy: privacyOf("public"), rolls: [roll] };
    parts.push({ steps: [throwStockpileStep(party, { id: stockpile.id, faces })], draft });
  }
  return parts;
}

export async function rollStockpiles(party: PartyActor): Promise<Card<"pool">> {
  checkOwnParty(party);
  return throwUntilCurrent(async () => {
    const [first, ...parts] = await stockpileThrows(party);
    if (!first) throw new Refusal("NothingToBuild");
    return perform(first.steps, first.draft, { parts });
  });
}

const tickOf = ({ id }: PartyActor): string => `stockpile-${id ?? ""}`;

export const stockpileTicks = (): PassageTick[] =>
  visibleParties()
    .filter(({ system }) => stockpilesToRoll(system).length > 0)
    .map((party) => ({ id: tickOf(party), label: t("Community.rollFor", { name: party.name }), is: true }));

export async function stockpileThrowsFor(ticked: readonly string[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const party of visibleParties())
    if (ticked.includes(tickOf(party))) parts.push(...(await stockpileThrows(party)));
  return parts;
}

export const bonusSteps = (): Step[] =>
  visibleParties()
    .filter(({ system }) => Object.values(system.assets).some(({ recurs, isUsed }) => recurs && isUsed))
    .map((party) => renewBonusesStep(party, null));
