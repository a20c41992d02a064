/** The requests that change a party's community. */
import * as v from "valibot";
import { defineRequest, type Step } from "../../../operations/jobs/request.ts";
import { t } from "../../../platform/i18n.ts";
import { DIE_SIDES, MAX_DICE } from "../../../rules/dice/faces.ts";
import { resolvePool } from "../../../rules/dice/pool.ts";
import type { GameEvent } from "../../../rules/events.ts";
import { nextSort } from "../../../rules/keyed-list.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { wholeNumber } from "../../../rules/schemas.ts";
import { isParty, type PartyActor } from "../../party/data/party.ts";
import { ASSET_COSTS, ASSET_TIERS, build, MAIN, progressOf, type Stockpile, stockpileIn } from "../rules/building.ts";

type PartyDraft = PartyActor["system"];

export const nameOfStockpile = ({ name }: Stockpile): string => name || t("Community.stockpile");

function defineCommunityRequest<Payload>(
  name: string,
  payload: v.GenericSchema<unknown, Payload>,
  apply: (system: PartyDraft, payload: Payload, stepId: string) => GameEvent[],
): (party: PartyActor, payload: Payload) => Step {
  const step = defineRequest<Payload>({
    name: `community.${name}`,
    payload,
    apply(draft, given, { store, stepId }) {
      if (!isParty(store.document)) throw new Refusal("BadRequest");
      const system = draft.system as PartyDraft;
      // An entry that a macro has stored in part is whole in the model.
      for (const [id, asset] of Object.entries(store.document.system.assets))
        if (system.assets[id]) system.assets[id] = { ...structuredClone(asset), ...system.assets[id] };
      return apply(system, given, stepId);
    },
  });
  return ({ uuid }, given) => step(uuid, given);
}

const existing = (system: PartyDraft, id: string): Stockpile =>
  id === MAIN || Object.hasOwn(system.stockpiles, id) ? stockpileIn(system, id) : refuse("PoolGone");

const building = (system: PartyDraft): GameEvent[] =>
  build(system).map((asset) => ({
    ...{ type: asset.isBuilt ? "assetBuilt" : "assetAdvanced", asset: asset.name },
    ...{ to: progressOf(asset), cost: ASSET_COSTS[asset.tier] },
  }));

export const stockStep = defineCommunityRequest(
  "stock",
  v.object({ id: v.string(), dice: wholeNumber(1) }),
  (system, { id, dice }) => {
    const stockpile = existing(system, id);
    const [pool, from] = [nameOfStockpile(stockpile), stockpile.dice];
    if (from + dice > MAX_DICE) throw new Refusal("StockpileFull", { name: pool, most: MAX_DICE });
    stockpile.dice += dice;
    return [{ type: "poolChanged", pool, from, to: stockpile.dice }];
  },
);

/** Each die that drops pays 1. */
export const throwStockpileStep = defineCommunityRequest(
  "throw",
  v.object({ id: v.string(), faces: v.array(wholeNumber(1, DIE_SIDES)) }),
  (system, { id, faces }) => {
    const stockpile = existing(system, id);
    if (stockpile.dice !== faces.length) throw new Refusal("PoolChanged", { name: nameOfStockpile(stockpile) });
    const { remaining, dropped } = resolvePool(faces);
    stockpile.dice = remaining;
    stockpile.surplus += dropped;
    const events = building(system);
    const { surplus } = stockpileIn(system, id);
    return surplus > 0 ? [...events, { type: "surplusKept", to: surplus }] : events;
  },
);

const planSchema = v.object({
  name: v.string(),
  tier: v.picklist(ASSET_TIERS),
  benefit: v.string(),
  recurs: v.boolean(),
  shares: v.record(v.string(), wholeNumber(0)),
});
export type AssetPlan = v.InferOutput<typeof planSchema>;

export const planAssetStep = defineCommunityRequest("plan", planSchema, (system, plan, id) => {
  const blank = { paid: {}, isBuilt: false, isUsed: false, representative: "", traits: "" };
  system.assets[id] = { ...plan, ...blank, sort: nextSort(system.assets) };
  return building(system);
});

export const useBonusStep = defineCommunityRequest("useBonus", v.string(), ({ assets }, id) => {
  const asset = Object.hasOwn(assets, id) ? assets[id] : undefined;
  if (!asset?.isBuilt || asset.isUsed) throw new Refusal("AlreadyDone");
  asset.isUsed = true;
  return [];
});

export const renewBonusesStep = defineCommunityRequest("renewBonuses", v.null(), ({ assets }) =>
  Object.values(assets)
    .filter(({ recurs, isUsed }) => recurs && isUsed)
    .map((asset) => {
      asset.isUsed = false;
      return { type: "bonusReturned", asset: asset.name };
    }),
);
