/** The part of the roll dialog that talents fill: the offer that opened it, the touchstones, and the ticks. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { isArcana } from "../../data/items/arcana.ts";
import { bearerOf } from "../../data/talents.ts";
import { t } from "../../platform/i18n.ts";
import {
  chosenAs,
  effectsOf,
  findOffer,
  isSameOffer,
  type OfferOption,
  offersAt,
  type PlannedRoll,
  planTalentRoll,
  type RollRequest,
} from "../../rules/talents/index.ts";
import type { FormValues } from "../windows/form-values.ts";
import { answeredOffer, offerFields, offerId } from "./offer-fields.ts";
import { labelWithCost } from "./offer-words.ts";

export class RollTalents {
  #planned: PlannedRoll | undefined;
  /** The offer that opened the roll, if it is paid for with the roll. */
  readonly #opener: OfferOption | undefined;
  /** Whether a companion rolls, so that the character's own damage and setups do not count. */
  readonly isCompanions: boolean;

  constructor(
    private readonly actor: CharacterActor,
    private readonly start: RollRequest["start"],
  ) {
    const bearer = bearerOf(actor);
    const options = (["use", "session", "scene"] as const).flatMap((when) => offersAt(bearer, { when }));
    this.#opener = start && options.find(({ ref }) => isSameOffer(ref, start));
    this.isCompanions = Boolean(start && effectsOf(findOffer(bearer, start).offer, "roll")[0]?.damage);
  }

  /** Keeps the last ticks on show while the request is faulty. */
  plan(request: RollRequest): void {
    const planned = planTalentRoll(bearerOf(this.actor), request);
    if (planned.ok) this.#planned = planned;
  }

  /** The offers in the form, less any tick that the rest of the roll has just ruled out. */
  read(values: FormValues, request: RollRequest): Pick<RollRequest, "start" | "ticks"> {
    const start = this.#opener ? answeredOffer(this.#opener, values) : this.start;
    const ticks = (this.#planned?.options ?? [])
      .filter(({ ref }) => values.list("offer").includes(offerId(ref)))
      .map((option) => answeredOffer(option, values));
    const planned = planTalentRoll(bearerOf(this.actor), { ...request, start, ticks });
    const gone = planned.ok ? planned.refused.filter(({ refusal }) => refusal.code === "NotOffered") : [];
    return { start, ticks: ticks.filter((tick) => !gone.some((refused) => refused.tick === tick)) };
  }

  /** Changes whenever the part needs drawing again. */
  get signature(): string {
    const options = this.#planned?.options.map(({ ref, needs, refusal }) => [ref, needs, refusal]);
    return JSON.stringify([options, this.#touchstones()]);
  }

  #touchstones(): string[] {
    if (!this.#planned?.plan.tags.includes("spell")) return [];
    const source: unknown = this.actor.items.get(this.start?.talent ?? "");
    return isArcana(source) ? source.system.touchstones : chosenAs(bearerOf(this.actor), "touchstone");
  }

  async context({ ticks = [] }: RollRequest): Promise<object> {
    const describe = async (option: OfferOption) => ({
      id: offerId(option.ref),
      name: option.name,
      label: labelWithCost(bearerOf(this.actor), option),
      ticked: ticks.some((tick) => isSameOffer(tick, option.ref)),
      isUnaffordable: Boolean(option.refusal),
      fields: await offerFields(this.actor, option),
    });
    const touchstones = this.#touchstones();
    return {
      opener: this.#opener && (await describe(this.#opener)),
      touchstones: touchstones.length > 0 && t("Talents.touchstones", { list: touchstones.join(" · ") }),
      offers: await Promise.all((this.#planned?.options ?? []).map(describe)),
    };
  }
}
