import { fromFeatures } from "../feature.ts";
import { ACTOR_MODELS } from "./actors/models.ts";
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

  Hooks.on("createChatMessage", indexMessage);
  Hooks.on("preUpdateItem", keepFullCountsFull);
  Hooks.on("preCreateItem", giveKey);
}
