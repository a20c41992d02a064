/** The party's download: its requests and its sheet. */
export { endCarousing } from "./operations/party.ts";
export { openParty } from "./ui/open.ts";
export { partyBody } from "./ui/sheet-body.ts";
