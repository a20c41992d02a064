/** What the sheets of heroes and units, and the moves of a Grimwild character, are drawn from. */
import { enrich } from "../../../platform/html.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { inOrder } from "../../../rules/keyed-list.ts";
import { pips } from "../../../ui/sheets/widgets.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { type HeroActor, isHero, isUnit, type UnitActor } from "../data/actors.ts";
import {
  allParticipants,
  isMover,
  leaderOf,
  type Participant,
  participantAt,
  possibleTargets,
  weaponName,
} from "../data/figures.ts";
import { allMoves, type KnownMove, movesOf } from "../data/library.ts";
import { bonusForTags } from "../rules/figure.ts";
import { isUsable } from "../rules/inspect.ts";
import { type Modifier, signed } from "../rules/sheet.ts";
import { LIFETIMES, MODIFIED, MOVE_GROUPS, MOVE_STATS, RANGES, UNARMED_HARM } from "../rules/words.ts";
import { describeModifier, describeWeapon } from "./wording.ts";

const STARTING_STATS = "-1,0,1,1,2";

/** A unit makes the War moves that it or its leader has. */
export async function movesListedOn(actor: Participant): Promise<KnownMove[]> {
  if (!isUnit(actor)) return movesOf(actor);
  const leader = leaderOf(actor);
  const moves = [...(leader ? await movesOf(leader) : []), ...(await movesOf(actor))];
  return [...new Map(moves.filter(({ group }) => group === "war").map((move) => [move.key, move])).values()];
}

function scopeOf({ moves, group, withName }: Modifier, known: KnownMove[]): string {
  return listOf([
    ...moves.map((key) => known.find((move) => move.key === key)?.name ?? key),
    ...(group ? [t("Moves.inGroup", { group: t(`Moves.group.${group}`) })] : []),
    ...(withName ? [t("Moves.withWhom", { name: withName })] : []),
  ]);
}

/** The list of moves, and what they have left behind. */
export async function movesContext(actor: Participant): Promise<object> {
  const { modifiers, hold } = actor.system.moves;
  const moves = await movesListedOn(actor);
  const known = Object.values(modifiers).some((modifier) => modifier.moves.length > 0) ? await allMoves() : [];
  const canMove = (isUnit(actor) ? leaderOf(actor) : actor)?.isOwner === true;
  const groups = MOVE_GROUPS.map((key) => ({
    label: t(`Moves.group.${key}`),
    moves: moves
      .filter(({ group }) => group === key)
      .map(({ uuid, name, rules }) => ({
        uuid,
        name,
        read: t("Moves.sheet.read", { name }),
        isUsable: canMove && isUsable(rules),
        isOwn: actor.items.some((item) => item.uuid === uuid),
      })),
  })).filter((group) => group.moves.length > 0);
  const unitHint = isUnit(actor) && (leaderOf(actor) ? "noWarMoves" : "needsLeader");
  return {
    groups,
    hint: t(`Moves.sheet.${unitHint || "dropHint"}`),
    modifiers: inOrder(modifiers).map((each) => ({
      ...each,
      text: describeModifier(each),
      scope: scopeOf(each, known),
    })),
    hold: inOrder(hold).map(({ id, value, moveName, targetName }) => ({
      id,
      value,
      label: t("Moves.sheet.holdOn", { move: moveName, name: targetName }),
    })),
    lifetimes: optionsOf(LIFETIMES, (key) => `Moves.lasts.${key}`),
    modified: optionsOf(MODIFIED, (key) => `Moves.on.${key}`),
  };
}

const optionFor = ({ uuid, name }: Participant): object => ({ value: uuid, label: name });

function heroContext(hero: HeroActor): object {
  const { stats, willpower, relationships } = hero.system;
  return {
    stats: MOVE_STATS.map((key) => ({
      key,
      label: t(`Moves.stat.${key}`),
      value: stats[key],
      shown: signed(stats[key]),
    })),
    hasOddStats:
      Object.values(stats)
        .sort((a, b) => a - b)
        .join() !== STARTING_STATS,
    willpower: pips(t("Moves.sheet.willpower"), willpower.value, willpower.max),
    relationships: inOrder(relationships).map((entry) => ({
      ...entry,
      shownName: participantAt(entry.actor)?.name ?? entry.name,
      tagLine: entry.tags.join(", "),
      bonus: signed(bonusForTags(entry.tags.length)),
    })),
    others: possibleTargets()
      .filter((other) => other !== hero)
      .map(optionFor),
  };
}

export async function moverContext(actor: HeroActor | UnitActor): Promise<object> {
  const { health, weapons, description } = actor.system;
  const plain = {
    name: "",
    harm: isUnit(actor) ? actor.system.harm : UNARMED_HARM,
    range: "melee",
    pastArmor: false,
  } as const;
  return {
    system: actor.system.toObject(),
    hero: isHero(actor) && heroContext(actor),
    unit: isUnit(actor) && {
      leader: leaderOf(actor)?.name ?? t("Moves.sheet.noLeader"),
      leaders: allParticipants().filter(isMover).map(optionFor),
    },
    health: pips(t("Moves.sheet.health"), health.value, health.max),
    isOut: health.value >= health.max,
    weapons: inOrder(weapons).map((weapon) => ({
      ...weapon,
      text: describeWeapon({ ...weapon, name: weaponName(weapon) }, actor.type),
    })),
    plainWeapon: describeWeapon(plain, actor.type),
    ranges: optionsOf(RANGES, (key) => `Moves.range.${key}`),
    moves: await movesContext(actor),
    description: await enrich(description, actor),
  };
}
