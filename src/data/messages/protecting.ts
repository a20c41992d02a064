/** A protector's roll answers the card of the roll that brought the trouble, in a slot that names the ally. */
import type { Card } from "./cards.ts";
import { slotFor } from "./links.ts";

export const protectSlot = (ally: string): string => slotFor("protect", ally);

/** The uuid of the ally whom a roll protects, or blank. */
export const protectedBy = ({ system: { slot } }: Card): string =>
  slot.startsWith(protectSlot("")) ? slot.slice(protectSlot("").length) : "";
