/** Every request that is defined on demand, for a writer who is sent one that it has not met yet. */
import "./campaign/party-requests.ts";
import "./campaign/time-requests.ts";
import "./characters/damage.ts";
import "./characters/spark-and-story.ts";
import "./gm/gm-requests.ts";
import "./gm/suspense.ts";
import "./pools/stalled.ts";
import "./rolls/critical.ts";
import "./rolls/quarrel.ts";
import "./talents/roll-offers.ts";
import "./talents/take-offer.ts";
