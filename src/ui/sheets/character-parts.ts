import { type CharacterActor, characterAt, partyCharacters } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import type { Bearer } from "../../rules/talents/index.ts";
import { backgroundParts, playParts } from "./character-context.ts";
import { hiddenTabIds } from "./character-tabs.ts";
import { type SheetOffer, sheetOffers, talentsContext } from "./character-talents.ts";

export type PartData = Record<string, object>;

/** These change with most rolls, and reach the tabs only through the offers. */
const PLAY_STATE = ["stats", "harm", "spark", "story"];

/** What each character in a bond is called now, or `false` for one who is gone. */
export const friendsOf = ({ system }: CharacterActor): (string | false)[] =>
  Object.values(system.bonds).map(({ actor }) => characterAt(actor)?.name ?? false);

/** The data for each part of one open sheet. That of the tabs is most of the work, and is kept while it still holds. */
export class CharacterParts {
  #tabs: { madeFrom: string; parts: PartData } | undefined;

  constructor(private readonly actor: CharacterActor) {}

  async forDrawing(unfolded: ReadonlySet<string>, bearer: Bearer): Promise<PartData> {
    const { actor } = this;
    if (actor.limited) return { limited: { features: actor.system.features } };
    return {
      ...playParts(actor, bearer),
      ...(await this.#tabParts(unfolded, sheetOffers(actor, bearer))),
      tabs: { hiddenTabs: Object.fromEntries(hiddenTabIds().map((id) => [id, true])) },
    };
  }

  async #tabParts(unfolded: ReadonlySet<string>, offers: SheetOffer[]): Promise<PartData> {
    const { actor } = this;
    const madeFrom = JSON.stringify([
      Object.entries(actor._source.system as object).filter(([key]) => !PLAY_STATE.includes(key)),
      actor.items.map(({ _source }) => _source),
      partyCharacters().map(({ uuid, name }) => [uuid, name]),
      friendsOf(actor),
      [actor.system.level, houseRules(), actor.isOwner, offers, ...unfolded],
    ]);
    if (this.#tabs?.madeFrom === madeFrom) return this.#tabs.parts;
    const parts = { talents: await talentsContext(actor, unfolded, offers), ...(await backgroundParts(actor)) };
    this.#tabs = { madeFrom, parts };
    return parts;
  }
}
