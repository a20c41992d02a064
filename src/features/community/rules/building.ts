/** Stockpiles, and the assets that they pay for. */
import type { TreasureTier } from "../../../rules/content.ts";
import { inOrder, type KeyedList } from "../../../rules/keyed-list.ts";

export const ASSET_TIERS = ["minor", "major"] as const;
export type AssetTier = (typeof ASSET_TIERS)[number];

export const ASSET_COSTS: Record<AssetTier, number> = { minor: 4, major: 8 };
export const TREASURE_DICE: Record<TreasureTier, number> = { minor: 2, major: 4, mythic: 8 };

/** The id of the stockpile that every community has. */
export const MAIN = "main";

export interface Stockpile {
  name: string;
  dice: number;
  /** Dice that have dropped, and that no asset has needed yet. */
  surplus: number;
  sort: number;
}

export interface Asset {
  name: string;
  tier: AssetTier;
  /** By stockpile. The main one pays whatever the others do not. */
  shares: Record<string, number>;
  paid: Record<string, number>;
  isBuilt: boolean;
  sort: number;
}

export interface Community {
  stockpiles: Record<string, Stockpile>;
  assets: KeyedList<Asset>;
}

const EMPTY: Stockpile = { name: "", dice: 0, surplus: 0, sort: 0 };

/** The main one is there before anything has been stored for it. */
export const stockpilesOf = ({ stockpiles }: Pick<Community, "stockpiles">): (Stockpile & { id: string })[] =>
  inOrder({ ...stockpiles, [MAIN]: { ...EMPTY, ...stockpiles[MAIN] } });

/** The one to change. */
export const stockpileIn = ({ stockpiles }: Community, id: string): Stockpile =>
  (stockpiles[id] = { ...EMPTY, ...stockpiles[id] });

export const priceOf = ({ tier }: Asset): number => ASSET_COSTS[tier];

export const progressOf = ({ paid }: Asset): number => Object.values(paid).reduce((sum, each) => sum + each, 0);

/** What an asset still needs of one stockpile. The share of one that has been removed falls to the main one. */
export function owedBy(community: Community, asset: Asset, id: string): number {
  const left = asset.isBuilt ? 0 : Math.max(0, ASSET_COSTS[asset.tier] - progressOf(asset));
  const owed = (other: string): number => Math.max(0, (asset.shares[other] ?? 0) - (asset.paid[other] ?? 0));
  if (id !== MAIN) return Math.min(left, owed(id));
  const others = Object.keys(community.stockpiles).filter((other) => other !== MAIN);
  return Math.max(
    0,
    others.reduce((rest, other) => rest - owed(other), left),
  );
}

const queueOf = ({ assets }: Community): Asset[] =>
  Object.values(assets)
    .filter(({ isBuilt }) => !isBuilt)
    .sort((a, b) => a.sort - b.sort);

/** Those that have dice, and that the next asset needs. */
export function stockpilesToRoll(community: Community): (Stockpile & { id: string })[] {
  const [next] = queueOf(community);
  return stockpilesOf(community).filter(({ id, dice }) => next && dice > 0 && owedBy(community, next, id) > 0);
}

/** Spends every surplus on the assets, in their order, and gives those that it has paid towards. */
export function build(community: Community): Asset[] {
  return queueOf(community).filter((asset) => {
    const before = progressOf(asset);
    for (const { id, surplus } of stockpilesOf(community)) {
      const payment = Math.min(surplus, owedBy(community, asset, id));
      if (payment === 0) continue;
      stockpileIn(community, id).surplus -= payment;
      asset.paid[id] = (asset.paid[id] ?? 0) + payment;
    }
    asset.isBuilt = progressOf(asset) >= ASSET_COSTS[asset.tier];
    return asset.isBuilt || progressOf(asset) > before;
  });
}
