import { isCharacter } from "./actors/character.ts";
import { ACTOR_MODELS } from "./actors/models.ts";
import { giveKey } from "./content.ts";
import { ITEM_MODELS } from "./items/models.ts";
import { CARD_MODELS } from "./messages/card-data.ts";
import { indexMessage } from "./messages/links.ts";
import { isHero, isUnit } from "./moves/actors.ts";

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  CONFIG.Actor.trackableAttributes = { character: { bar: ["spark", "story"], value: ["xp"] } };

  Hooks.on("createChatMessage", indexMessage);
  Hooks.on("preCreateItem", giveKey);
  Hooks.on("preCreateActor", (actor, data) => {
    if (
      (isCharacter(actor) || isHero(actor) || isUnit(actor)) &&
      !foundry.utils.hasProperty(data, "prototypeToken.actorLink")
    ) {
      actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
    }
  });
}
