/** What the live parts of the screen show. */
import { type CharacterActor, characterAt } from "../../data/actors/character.ts";
import { isOpposition, type OppositionActor } from "../../data/actors/opposition.ts";
import { allOpposition, holderName, isInPlay, partName } from "../../data/board.ts";
import { type ChallengeItem, partsOf, worldChallenges } from "../../data/items/challenge.ts";
import type { RoleItem } from "../../data/items/role.ts";
import { isRunning, type KitActor } from "../../operations/gm/kits.ts";
import { actionCounts } from "../../operations/gm/spotlight.ts";
import { isOpenWarning } from "../../operations/gm/warnings.ts";
import { t } from "../../platform/i18n.ts";
import { spotlight } from "../../platform/settings.ts";
import { HARMS, STATS } from "../../rules/character/stats.ts";
import { inOrder, textsOf } from "../../rules/keyed-list.ts";
import { warningButtons } from "../cards/prompts/gm-notes.ts";
import { describeConsequence } from "../wording.ts";
import { rowsOf } from "./part-view.ts";

/** An older warning is still open on its own card. */
const WARNING_REACH = 200;

export const runningKits = (): KitActor[] =>
  allOpposition()
    .filter((actor) => isOpposition(actor, "kit"))
    .filter(isRunning);

/** A holder whose one part bears its name is drawn as that part, so that the name is there once. */
function standsAlone(actor: OppositionActor): boolean {
  const [only, another] = partsOf(actor);
  const hasFeatures = isOpposition(actor, "encounter") && textsOf(actor.system.features).length > 0;
  return only !== undefined && !another && !hasFeatures && !only.system.section && partName(only) === holderName(actor);
}

export function boardContext(roles: readonly RoleItem[], unfolded: ReadonlySet<string>): object {
  const groupOf = (actor: Actor.Implementation, parts: ChallengeItem[]): object => {
    const name = holderName(actor);
    return {
      uuid: actor.uuid,
      name,
      isKit: actor.type === "kit",
      putAway: actor.type !== "faction" && t("Part.label.putAway", { name }),
      features: isOpposition(actor, "encounter") ? textsOf(actor.system.features) : [],
      rows: rowsOf(parts, roles, { unfolded }),
    };
  };
  const actors = allOpposition();
  const factions = actors.filter((actor) => isOpposition(actor, "faction") && !actor.system.dormant);
  const inPlay = actors.filter(
    (actor) => actor.type !== "faction" && actor.type !== "kit" && partsOf(actor).some(isInPlay),
  );
  const groups = [...runningKits(), ...inPlay.filter((actor) => !standsAlone(actor))];
  const loose = [...worldChallenges().filter(isInPlay), ...inPlay.filter(standsAlone).flatMap(partsOf)];
  return {
    groups: groups.map((actor) => groupOf(actor, partsOf(actor).filter(isInPlay))),
    loose: rowsOf(loose, roles, { unfolded, areLoose: true }),
    factions: factions.map((actor) => groupOf(actor, partsOf(actor))),
    warnings: (game.messages.contents.slice(-WARNING_REACH) as unknown[]).filter(isOpenWarning).map((card) => ({
      id: card.id,
      title: t(`Note.${card.system.topic}.title`),
      label: card.system.label,
      buttons: warningButtons(card),
    })),
  };
}

function memberOf(actor: CharacterActor, actions: number, isQuietest: boolean, isUnfolded: boolean): object {
  const { uuid, name, system } = actor;
  const wises = actor.items.contents.flatMap((item) =>
    item.type === "background" ? (item as Item.OfType<"background">).system.wises : [],
  );
  const facts = [
    {
      label: t("Sheet.bonds"),
      texts: inOrder(system.bonds).flatMap((bond) => (bond.text ? `${bondName(bond)}: ${bond.text}` : [])),
    },
    { label: t("Sheet.wises"), texts: wises },
  ];
  return {
    ...{ uuid, name, isQuietest, isUnfolded, isLit: spotlight() === uuid },
    arcs: inOrder(system.arcs).flatMap(({ text, resolved }) => (resolved ? [] : text || [])),
    summary: t("Screen.summary", { spark: system.spark.value, story: system.story.value, actions }),
    damage: [
      ...HARMS.filter((harm) => system.harm[harm]).map((harm) => t(`Harm.${harm}`)),
      ...STATS.filter((stat) => system.stats[stat].marked).map((stat) => describeConsequence({ type: "mark", stat })),
      ...inOrder(system.conditions).map((condition) => condition.name),
    ],
    facts: facts.flatMap(({ label, texts }) => (texts.length > 0 ? { label, text: texts.join("; ") } : [])),
    labels: { call: t("Screen.callOn", { name }), spotlight: t("Screen.spotlightOn", { name }) },
  };
}

const bondName = ({ actor, name }: { actor: string; name: string }): string => characterAt(actor)?.name ?? name;

export function partyContext(unfolded: ReadonlySet<string>): object[] {
  const counts = actionCounts();
  const [fewest, most] = [Math.min(...counts.values()), Math.max(...counts.values())];
  return [...counts].map(([actor, actions]) =>
    memberOf(actor, actions, actions === fewest && fewest < most, unfolded.has(actor.uuid)),
  );
}
