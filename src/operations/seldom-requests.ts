/** The core's requests that are no part of the first download. Any browser may be asked to apply them. */
import "./campaign/time-requests.ts";
import "./characters/belongings.ts";
import "./editions/rewrite-request.ts";
import "./gm/gm-requests.ts";
import "./gm/kits.ts";
import "./gm/suspense.ts";
import "./jobs/world-requests.ts";
import "./pools/stalled.ts";
import "./rolls/quarrel.ts";
