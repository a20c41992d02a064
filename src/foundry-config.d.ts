/** Tells the community types which models, settings and hooks this system has. */
import type { ActorModels } from "./data/actors/models.ts";
import type { ItemModels } from "./data/items/models.ts";
import type { CardModels } from "./data/messages/card-data.ts";
import type { Card } from "./data/messages/cards.ts";
import type { StoredPool } from "./data/pools.ts";
import type { SystemSettings } from "./platform/settings.ts";
import type { Stakes } from "./rules/character/stakes.ts";
import type { Outcome } from "./rules/dice/outcome.ts";
import type { RollPlan } from "./rules/dice/plan.ts";
import type { Taken } from "./rules/talents/index.ts";

type Listed<Models> = { [Type in keyof Models]: Models[Type] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
  interface SystemNameConfig {
    name: "grimwild-community";
  }
  interface DataModelConfig {
    Actor: Listed<ActorModels>;
    Item: Listed<ItemModels>;
    ChatMessage: Listed<CardModels>;
  }
  interface SettingConfig extends SystemSettings {
    "grimwild-community.stakes": Stakes;
    "grimwild-community.format": number;
  }
  namespace Hooks {
    interface HookConfig {
      "grimwild-community.preRoll": (actor: Actor.Implementation | undefined, plan: RollPlan) => boolean | undefined;
      "grimwild-community.roll": (message: Card<"roll">, outcome: Outcome) => void;
      "grimwild-community.offer": (actor: Actor.Implementation, offer: Taken, message: Card) => void;
      "grimwild-community.prePoolRoll": (pool: StoredPool) => boolean | undefined;
      "grimwild-community.poolRoll": (message: Card<"pool">, remaining: number) => void;
      "grimwild-community.settingChanged": (key: string) => void;
    }
  }
}
