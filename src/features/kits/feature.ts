/** The sheets of story kits and of people, and what a pool's card offers at 0d. See docs/kits.md. */
import type { Card } from "../../data/messages/cards.ts";
import type { Feature } from "../../feature.ts";
import { PersonData } from "./data/person.ts";
import { loadKits } from "./load.ts";
import { KitSheet, PersonSheet } from "./ui/sheets.ts";

declare module "../../data/actors/models.ts" {
  interface ActorModels {
    person: typeof PersonData;
  }
}

const emptiesPool = ({ system }: Card): boolean =>
  Object.values(system.effects).some(({ events }) => events.some(({ type }) => type === "poolEmptied"));

export const kits: Feature = {
  id: "kits",
  load: loadKits,
  actors: { person: PersonData },
  tokens: { person: { bar: [], value: [], isUnique: true } },
  holds: { person: [] },
  sheets: [
    { documentName: "Actor", types: ["kit"], sheet: KitSheet },
    { documentName: "Actor", types: ["person"], sheet: PersonSheet },
  ],
  prompts: async (card) => (game.user.isGM && emptiesPool(card) ? (await loadKits()).emptiedPrompts(card) : []),
};
