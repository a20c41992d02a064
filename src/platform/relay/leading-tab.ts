/** One user can be connected from several tabs. The tab with the highest claim does that user's writing. */
import { broadcast, listen } from "./channel.ts";

let myClaim = 0;
let highestClaim = 0;

export const isLeadingTab = (): boolean => myClaim >= highestClaim;

export function takeLead(): void {
  myClaim = highestClaim = Math.max(Date.now(), highestClaim + 1) + Math.random();
  broadcast({ kind: "lead", claim: myClaim });
}

export function contestLead(): void {
  listen((packet, senderId) => {
    if (packet.kind !== "lead" || senderId !== game.user.id) return;
    highestClaim = Math.max(highestClaim, packet.claim);
    // The newcomer's clock is behind this one's, so it does not know that it lost.
    if (packet.claim < myClaim && isLeadingTab()) broadcast({ kind: "lead", claim: myClaim });
  });
  takeLead();
}
