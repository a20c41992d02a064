import { isCharacter } from "./actors/character.ts";
import { ACTOR_MODELS } from "./actors/models.ts";
import { isOpposition } from "./actors/opposition.ts";
import { shareNewParty } from "./actors/party.ts";
import { giveKey } from "./content-keys.ts";
import { keepFullCountsFull } from "./items/challenge.ts";
import { ITEM_MODELS } from "./items/models.ts";
import { CARD_MODELS } from "./messages/card-data.ts";
import { indexMessage } from "./messages/links.ts";
import { isHero, isUnit } from "./moves/actors.ts";

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
  CONFIG.Actor.trackableAttributes = {
    character: { bar: ["spark", "story"], value: ["xp"] },
    hero: { bar: ["health", "willpower"], value: ["xp"] },
    unit: { bar: ["health"], value: [] },
  };

  Hooks.on("createChatMessage", indexMessage);
  Hooks.on("preUpdateItem", keepFullCountsFull);
  Hooks.on("preCreateActor", shareNewParty);
  Hooks.on("preCreateItem", giveKey);
  Hooks.on("preCreateActor", (actor, data) => {
    if (
      (isCharacter(actor) || isHero(actor) || isUnit(actor)) &&
      !foundry.utils.hasProperty(data, "prototypeToken.actorLink")
    ) {
      actor.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
    }
    // A token of an encounter or a faction is a marker for the one actor. Each of a monster's is a monster of its own.
    if (isOpposition(actor) && actor.type !== "monster") actor.updateSource({ prototypeToken: { actorLink: true } });
  });
}
