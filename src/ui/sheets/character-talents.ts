/** What the Talents tab shows. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { isArcana } from "../../data/items/arcana.ts";
import { isPath } from "../../data/items/path.ts";
import { isRule } from "../../data/items/rule.ts";
import { isTalent } from "../../data/items/talent.ts";
import { isTreasure } from "../../data/items/treasure.ts";
import { talentPoolRef } from "../../data/talent-pools.ts";
import { bearerOf, breachesBy, type PlayedItem, playedItems, readingOf, talentOf } from "../../data/talents.ts";
import { type MomentRef, offersFor, tickedBoxes } from "../../operations/talents/moments.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import {
  activeTalents,
  type Bearer,
  choicesOf,
  type ChoiceView,
  type OfferOption,
  trackersOf,
  type TrackerView,
} from "../../rules/talents/index.ts";
import { offerId } from "../talents/offer-fields.ts";
import { buttonLabel, costLabel, labelWithCost } from "../talents/offer-words.ts";
import { pips } from "./widgets.ts";

/** A longer name, such as a whole tenet, is too much for a button. */
const LONGEST_BUTTON_NAME = 18;

/** With this many talents and belongings, all but the core talent keep their choices and buttons with their text. */
const CROWD = 6;

export interface SheetOffer {
  id: string;
  at: MomentRef;
  option: OfferOption;
}

/** A `hit` offer shows while a box that it could answer is ticked, for damage that came by hand and has no card. */
export function sheetOffers(actor: CharacterActor, bearer = bearerOf(actor)): SheetOffer[] {
  if (!actor.isOwner || actor.pack) return [];
  const moments: MomentRef[] = [
    { when: "use" },
    { when: "session" },
    ...tickedBoxes(actor).map((box) => ({ when: "hit" as const, box })),
  ];
  return moments
    .flatMap((at) => offersFor(actor, at, { bearer }).map((option) => ({ id: offerId(option.ref), at, option })))
    .filter(({ id }, place, all) => all.findIndex((other) => other.id === id) === place);
}

function trackerView(actor: CharacterActor, talent: string, tracker: TrackerView): object {
  const { key, kind, label, name, value, max, steps, reset } = tracker;
  const meter = (title: string, count: number, pool?: string) => ({
    path: [talent, key, ...(pool ? [pool] : [])].join("."),
    title,
    value: count,
    pips: pips(title, count, max),
    isDice: kind !== "points",
    ref: kind !== "points" && talentPoolRef(actor, { talent, tracker: key, pool }),
    rollLabel: t("Pool.roll", { name: title }),
  });
  return {
    key,
    path: `${talent}.${key}`,
    label,
    name,
    hint: t(`Talents.reset.${reset}`),
    step: steps?.[value],
    meter: (kind === "points" || kind === "pool") && meter(label, value),
    pools: tracker.pools.map((pool) => meter(pool.name, pool.value, pool.id)),
    holdsPools: kind === "pools",
    holdsFaces: kind === "faces",
    faces: tracker.faces.map((face) => ({ face, label: t("Dice.die", { face }) })),
    typedFaces: tracker.faces.join(", "),
  };
}

function choiceView({ talents }: Bearer, { key, label, entries, ready, count, as }: ChoiceView) {
  const nameOf = (entry: string): string =>
    (as === "talent" && talents.find((talent) => talent.key === entry)?.name) || entry;
  const shown = entries.map((entry) => (ready.includes(entry) ? nameOf(entry) : t("Talents.burnt", { entry })));
  return { key, label, entries: shown.join(", "), isMissing: entries.length < count };
}

/** An offer that comes once for each tracker or pool is one label, with a button for each. */
function offerViews(bearer: Bearer, offers: SheetOffer[], trackers: TrackerView[]): object[] {
  const pickedName = ({ ref, picked = "" }: OfferOption): string => {
    const { name = "", label = picked } = trackers.find(({ key }) => key === ref.pick) ?? {};
    return name && name.length <= LONGEST_BUTTON_NAME ? name : label;
  };
  return [...new Set(offers.map(({ option }) => option.ref.offer))].map((key) => {
    const group = offers.filter(({ option }) => option.ref.offer === key);
    return {
      label: group[0]?.option.picked && buttonLabel(group[0].option),
      buttons: group.map(({ id, option, at }) => ({
        id,
        label: option.picked ? pickedName(option) : buttonLabel(option),
        fullLabel: labelWithCost(bearer, option),
        title: option.refusal ? option.refusal.message : costLabel(bearer, option),
        isUnaffordable: Boolean(option.refusal),
        icon: option.start ? "fa-dice" : at.when === "hit" ? "fa-shield-halved" : "",
      })),
    };
  });
}

function playedView(actor: CharacterActor, bearer: Bearer, item: PlayedItem, offers: SheetOffer[]): object {
  const talent = talentOf(item);
  const { id, state, rules } = talent;
  const isActive = activeTalents(bearer).some((active) => active.id === id);
  const trackers = trackersOf(talent, bearer.level);
  const choices = choicesOf(talent, bearer.level).filter(({ key }) => !(isArcana(item) && key === "effect"));
  const namesTracker = ({ key }: ChoiceView): boolean => trackers.some((tracker) => tracker.key === key);
  const tags = isArcana(item)
    ? [t(`Talents.tier.${item.system.tier}`), ...item.system.touchstones]
    : [isTalent(item) && item.system.core && t("Talents.core"), state.lent && t("Talents.lent"), state.form?.name];
  return {
    tags: [...tags, !isActive && t("Talents.inactive")].filter(Boolean),
    isActive,
    isLoanOver: !isActive && state.lent,
    effect: isArcana(item) && item.system.effect,
    trackers: trackers.map((tracker) => {
      const choice = choices.find(({ key }) => key === tracker.key);
      const step = rules.trackers?.[tracker.key]?.thorns && { step: t("Talents.thorns", { thorns: tracker.thorns }) };
      return { ...trackerView(actor, id, tracker), ...step, choice: choice && choiceView(bearer, choice) };
    }),
    choices: choices
      .filter((choice) => !namesTracker(choice))
      .map((choice) => ({ ...choiceView(bearer, choice), isIdle: choice.count + choice.entries.length === 0 })),
    freePush: Object.values(rules.offers ?? {}).some(({ cost }) => cost?.push === "firstFree") && {
      pips: pips(t("Talents.freePush"), Number(!state.freePushUsed), 1),
    },
    offers: offerViews(bearer, offers, trackers),
    warnings: readingOf(item).warnings.map(({ path }) => t("Talents.faulty", { path })),
  };
}

/** `unfolded` holds the ids of the items whose text is on show. */
export async function talentsContext(
  actor: CharacterActor,
  unfolded: ReadonlySet<string>,
  offers = sheetOffers(actor),
): Promise<object> {
  const bearer = bearerOf(actor);
  const all: unknown[] = actor.items.contents;
  const entry = async (item: PlayedItem | Item.OfType<"path" | "treasure">, details: object) => {
    const isUnfolded = unfolded.has(item.id ?? "");
    const text = isUnfolded && (await enrich(item.system.description, item));
    return { id: item.id, name: item.name, img: item.img, isActive: true, isUnfolded, text, ...details };
  };
  const isCrowded = playedItems(actor).length >= CROWD;
  const played = (item: PlayedItem) => {
    const isBrief = isCrowded && !(isTalent(item) && item.system.core) && !unfolded.has(item.id ?? "");
    const own = offers.filter(({ option }) => option.ref.talent === item.id);
    const shown = isBrief && own.length > 1 ? own.filter(({ at }) => at.when === "hit") : own;
    return entry(item, { ...playedView(actor, bearer, item, shown), isBrief });
  };
  const talents = playedItems(actor)
    .filter(isTalent)
    .sort((a, b) => Number(b.system.core) - Number(a.system.core));
  const belongings = [
    ...playedItems(actor).filter(isArcana).map(played),
    ...all.filter(isTreasure).map((item) => entry(item, { tags: [t(`Talents.tier.${item.system.tier}`)] })),
  ];
  const paths = all.filter(isPath).map((item) => entry(item, { tags: [t("Talents.path")] }));
  return {
    isCrowded,
    paths: await Promise.all(paths),
    talents: await Promise.all(talents.map(played)),
    rules: await Promise.all(playedItems(actor).filter(isRule).map(played)),
    belongings: await Promise.all(belongings),
    breaches: breachesBy(actor, bearer).map((breach) => t(`Talents.breach.${breach}`)),
  };
}
