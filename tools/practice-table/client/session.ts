import type { Session } from "../shared/protocol.ts";

/** The generation, user, manifests and assumptions that the server wrote into this page. */
export const session = JSON.parse(document.getElementById("practice-session")?.textContent ?? "null") as Session;
