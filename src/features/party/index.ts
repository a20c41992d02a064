/** The party's download: its requests and its sheet. */
export { endCarousing } from "./operations/party.ts";
export { openParty } from "./ui/open.ts";
export { partyBodies } from "./ui/sheet-body.ts";
