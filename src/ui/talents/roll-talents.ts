/** The part of the roll dialog that talents fill: the offer that opened it, the touchstones, and the ticks. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { isArcana } from "../../data/items/arcana.ts";
import { bearerOf } from "../../data/talents.ts";
import { rollerOf } from "../../operations/talents/roller.ts";
import { t } from "../../platform/i18n.ts";
import {
  type AnsweredOffer,
  chosenAs,
  effectsOf,
  findOffer,
  isSameOffer,
  type OfferOption,
  offersAt,
  openerFor,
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
  #opener: OfferOption | undefined;
  /** Whether a companion rolls, so that the character's own damage and setups do not count. */
  readonly isCompanions: boolean;

  constructor(
    private readonly actor: CharacterActor,
    private readonly start: RollRequest["start"],
  ) {
    this.#opener = this.#openerOf([]);
    this.isCompanions = Boolean(start && effectsOf(findOffer(bearerOf(actor), start).offer, "roll")[0]?.damage);
  }

  #openerOf(tags: readonly string[] | undefined): OfferOption | undefined {
    const { start } = this;
    if (!start) return undefined;
    const bearer = bearerOf(this.actor);
    const options = (["use", "session", "scene"] as const).flatMap((when) =>
      offersAt(bearer, { when }, { unaffordable: true }),
    );
    const optionFor = (wanted: AnsweredOffer) => options.find(({ ref }) => isSameOffer(ref, wanted));
    return optionFor(start) && optionFor(openerFor(bearer, start, tags));
  }

  /** Whether the talent that opened the roll has a tick of its own for potency, at its own price. */
  get sellsPotency(): boolean {
    const { offers = {} } = bearerOf(this.actor).talents.find(({ id }) => id === this.start?.talent)?.rules ?? {};
    return Object.values(offers).some(
      (offer) =>
        offer.when === "before" && offer.if?.with && effectsOf(offer, "tag").some(({ tag }) => tag === "potent"),
    );
  }

  /** Keeps the last ticks on show while the request is faulty. */
  plan(request: RollRequest): void {
    const planned = planTalentRoll(rollerOf(this.actor), request);
    if (planned.ok) this.#planned = planned;
  }

  /** The offers in the form, less any tick that the rest of the roll has just ruled out. */
  read(values: FormValues, unticked: string[], request: RollRequest): Pick<RollRequest, "start" | "ticks"> {
    this.#opener = this.#openerOf(request.choices.tags);
    const start = this.#opener ? answeredOffer(this.#opener, values) : this.start;
    const ticks = (this.#planned?.options ?? []).flatMap((option): AnsweredOffer[] => {
      const id = offerId(option.ref);
      if (option.isAutomatic) return unticked.includes(id) ? [{ ...option.ref, declined: true }] : [];
      return values.list("offer").includes(id) ? [answeredOffer(option, values)] : [];
    });
    const planned = planTalentRoll(rollerOf(this.actor), { ...request, start, ticks });
    const gone = planned.ok ? planned.refused.filter(({ refusal }) => refusal.code === "NotOffered") : [];
    return { start, ticks: ticks.filter((tick) => !gone.some((refused) => refused.tick === tick)) };
  }

  /** Changes whenever the part needs drawing again. */
  get signature(): string {
    const options = this.#planned?.options.map(({ ref, needs, refusal }) => [ref, needs, refusal]);
    return JSON.stringify([this.#opener?.ref, options, this.#touchstones()]);
  }

  #touchstones(): string[] {
    if (!this.#planned?.plan.tags.includes("spell")) return [];
    const source: unknown = this.actor.items.get(this.start?.talent ?? "");
    return isArcana(source) ? source.system.touchstones : chosenAs(bearerOf(this.actor), "touchstone");
  }

  async context({ ticks = [] }: RollRequest): Promise<object> {
    const isTicked = ({ ref, isAutomatic }: OfferOption): boolean => {
      const tick = ticks.find((each) => isSameOffer(each, ref));
      return tick ? !tick.declined : isAutomatic === true;
    };
    const describe = async (option: OfferOption) => ({
      id: offerId(option.ref),
      name: option.name,
      label: labelWithCost(bearerOf(this.actor), option),
      ticked: isTicked(option),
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
