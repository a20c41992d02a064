import { type CharacterActor, characterAt, hasPath, partyCharacters } from "../../data/actors/character.ts";
import { houseRules, usesWeaponStyles } from "../../data/house-rules.ts";
import { isBackground } from "../../data/items/background.ts";
import { pathsOf } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import { conditionPoolRef } from "../../data/pools.ts";
import { bearerOf, playedItems } from "../../data/talents.ts";
import { enrich } from "../../platform/html.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { CONDITION_DURATIONS } from "../../rules/character/character.ts";
import { xpBoxesAfter } from "../../rules/character/level.ts";
import { HARMS, hasUsualStats, STATS, statTotal } from "../../rules/character/stats.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { type Bearer, chosenAs, talentsAllowed } from "../../rules/talents/index.ts";
import { optionsOf } from "../wording.ts";
import { pips, poolWidget, splitList } from "./widgets.ts";

/** What the parts that follow every roll show. A part is given nothing else, and is redrawn when its own data changes. */
export function playParts(actor: CharacterActor, bearer = bearerOf(actor)): Record<string, object> {
  const { xp, spark, story, harm } = actor.system;
  return {
    header: {
      system: { xp },
      isSide: actor.system.isSide,
      paths: pathsOf(actor).map(({ id, name }) => ({ id, name })),
      ...experience(actor),
      ...nextSteps(actor, bearer),
      spark: pips(t("Sheet.spark"), spark.value, spark.max),
      story: pips(t("Sheet.story"), story.value, story.max),
    },
    stats: stats(actor),
    harm: { system: { harm: { ...harm } }, harms: harms(actor), ...retirement(actor) },
    conditions: conditionsAndSetups(actor),
  };
}

export async function backgroundParts(actor: CharacterActor): Promise<Record<string, object>> {
  const { features, weapon, notes } = actor.system.toObject();
  return {
    details: { system: { features, weapon }, ...details(actor) },
    ties: { ...ties(actor), isSide: actor.system.isSide },
    notes: { system: { notes }, notes: await enrich(notes, actor) },
  };
}

export async function characterContext(actor: CharacterActor): Promise<object> {
  const parts = Object.values({ ...playParts(actor), ...(await backgroundParts(actor)) });
  return { ...parts.reduce((whole, part) => ({ ...whole, ...part })), system: actor.system.toObject() };
}

function experience({ system: { level, xp, isSide } }: CharacterActor): object {
  const { pace, hasMilestones } = houseRules();
  const xpBoxes = (hasMilestones || isSide ? [] : xpBoxesAfter(level, xp, pace)).map(
    ({ isFilled, isHalf, empty, full }) => ({
      isFilled,
      isHalf,
      sets: isFilled ? empty : Math.max(empty, xp) + 1,
      label: t("Sheet.pip", { name: t("Sheet.xp"), count: full }),
    }),
  );
  return { level: isSide ? t("Sheet.side") : t("Sheet.level", { level }), xpBoxes };
}

/** The builder is offered until there is a path, and the level-up prompt while a talent is still to be taken. */
function nextSteps(actor: CharacterActor, bearer: Bearer): object {
  const taken = playedItems(actor).filter((item) => isTalent(item) && !item.system.core && !item.system.state.lent);
  const { level, stats } = actor.system;
  const points = STATS.reduce((sum, stat) => sum + stats[stat].value, 0);
  const owesPoint = houseRules().pace.fromZero === true && level > 0 && points < statTotal(actor.system);
  return {
    isUnbuilt: !hasPath(actor),
    owesTalent: owesPoint || (level > 1 && taken.length < talentsAllowed(bearer)),
    canBuild: actor.isOwner && !actor.pack && !actor.system.isSide,
  };
}

function stats({ system }: CharacterActor): object {
  return {
    stats: STATS.map((key) => {
      const label = t(`Stat.${key}`);
      const labels = { roll: t("Sheet.rollStat", { stat: label }), mark: t("Damage.mark", { stat: label }) };
      return { key, label, labels, hint: t(`StatHint.${key}`), value: system.stats[key].value };
    }),
    isSide: system.isSide,
    hasOddStats: !hasUsualStats(system.stats, statTotal(system)),
  };
}

const HARM_ICONS = { bloodied: "fa-droplet", rattled: "fa-brain", desperate: "fa-heart-crack", dropped: "fa-skull" };

const harms = ({ system }: CharacterActor): object[] =>
  HARMS.map((key) => ({
    key,
    label: t(`Harm.${key}`),
    icon: HARM_ICONS[key],
    hint: t(`HarmHint.${key}`),
    isTaken: system.harm[key],
  }));

/** Choosing an ending settles the first drop, so one that is unsettled is the second. */
const retirement = ({ system: { retiring, harm, fateSettled } }: CharacterActor): object => ({
  retiring,
  offersRetiring: retiring || harm.dropped,
  perishes: retiring && harm.dropped && !fateSettled,
});

function conditionsAndSetups(actor: CharacterActor): object {
  const { system } = actor;
  return {
    durations: optionsOf(CONDITION_DURATIONS, (key) => `Duration.${key}`),
    conditions: inOrder(system.conditions).map((condition) => ({
      ...condition,
      durationLabel: t(`Duration.${condition.duration}`),
      isUrgent: condition.duration === "urgent",
      widget:
        condition.pool.value + condition.pool.max > 0 &&
        poolWidget(
          condition.name,
          condition.pool,
          `system.conditions.${condition.id}.pool`,
          conditionPoolRef(actor, condition.id),
        ),
    })),
    setups: inOrder(system.setups),
  };
}

function details(actor: CharacterActor): object {
  const { system } = actor;
  return {
    backgrounds: (actor.items.contents as unknown[])
      .filter(isBackground)
      .map(({ id, name, system: { wises } }) => ({ id, name, wises: wises.join(", ") })),
    talentWises: chosenAs(bearerOf(actor), "wise").join(", "),
    leanings: (["traits", "desires"] as const).map((key) => {
      const { first, second, not } = system[key];
      const yes = listOf([first, second].filter(Boolean));
      const suggestions = splitList(t(`Sheet.${key}.suggestions`));
      return {
        key,
        label: t(`Sheet.${key}.name`),
        first,
        second,
        not,
        yes,
        no: not && t("Sheet.butNot", { not }),
        suggestions,
      };
    }),
    hasWeaponStyle: usesWeaponStyles(),
    weaponStyle: listOf([system.weapon.first, system.weapon.second].filter(Boolean)),
  };
}

function ties(actor: CharacterActor): object {
  const { system } = actor;
  const arcs = inOrder(system.arcs);
  const others = partyCharacters().filter((other) => other !== actor);
  const bonds = inOrder(system.bonds).map((bond) => ({ ...bond, other: characterAt(bond.actor) }));
  return {
    arcs,
    openArcs: arcs.filter(({ resolved }) => !resolved),
    pastArcs: arcs.filter(({ resolved }) => resolved),
    bonds: bonds.map(({ other, ...bond }) => ({
      ...bond,
      shownName: other?.name ?? bond.name,
      isLinked: Boolean(other),
      isGone: !other && bond.actor !== "",
      options: [
        ...Array.from(new Set([...others, ...(other ? [other] : [])]), ({ uuid, name }) => ({
          value: uuid,
          label: name,
        })),
        ...(!other && bond.actor ? [{ value: bond.actor, label: t("Sheet.bondGone") }] : []),
      ],
    })),
  };
}
