export const GEAR_SIZES = ["small", "usual", "large", "both"] as const;
export type GearSize = (typeof GEAR_SIZES)[number];

const SLOTS: Record<GearSize, number> = { small: 0.5, usual: 1, large: 2, both: 3 };
const FREE_SLOTS = 2;

export const loadOf = (gear: readonly { size: GearSize }[], brawn: number): { used: number; slots: number } => ({
  used: gear.reduce((sum, { size }) => sum + SLOTS[size], 0),
  slots: FREE_SLOTS + brawn,
});
