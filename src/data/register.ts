import { fromFeatures } from "../feature.ts";
import { ACTOR_MODELS } from "./actors/models.ts";
import { isOpposition } from "./actors/opposition.ts";
import { giveKey } from "./content-keys.ts";
import { keepFullCountsFull } from "./items/challenge.ts";
import { ITEM_MODELS } from "./items/models.ts";
import { CARD_MODELS } from "./messages/card-data.ts";
import { indexMessage } from "./messages/links.ts";

export function registerDataModels(): void {
  const cardModels = Object.entries(fromFeatures(({ cards }) => cards)).map(([type, { model }]) => [type, model]);
  Object.assign(
    CONFIG.Actor.dataModels,
    ACTOR_MODELS,
    fromFeatures(({ actors }) => actors),
  );
  Object.assign(
    CONFIG.Item.dataModels,
    ITEM_MODELS,
    fromFeatures(({ items }) => items),
  );
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS, Object.fromEntries(cardModels));
  const bars = { character: { bar: ["spark", "story"], value: ["xp"] }, ...fromFeatures(({ tokenBars }) => tokenBars) };
  CONFIG.Actor.trackableAttributes = bars;

  Hooks.on("createChatMessage", indexMessage);
  Hooks.on("preUpdateItem", keepFullCountsFull);
  Hooks.on("preCreateItem", giveKey);
  Hooks.on("preCreateActor", (actor, data) => {
    if (Object.hasOwn(bars, actor.type) && !foundry.utils.hasProperty(data, "prototypeToken.actorLink"))
      actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
    // A token of an encounter or a faction is a marker for the one actor. Each of a monster's is a monster of its own.
    if (isOpposition(actor) && actor.type !== "monster") actor.updateSource({ prototypeToken: { actorLink: true } });
  });
}
