import { type CharacterActor, characterAt } from "../../../data/actors/character.ts";
import { type ChallengeItem, failHolder, hasFailed, hasFailState, isChallenge } from "../../../data/items/challenge.ts";
import { protectedBy } from "../../../data/messages/protecting.ts";
import type { Card } from "../../../data/messages/cards.ts";
import type { Resolution } from "../../../data/messages/results.ts";
import { failPoolRef, findPool, openPools, type StoredPool } from "../../../data/pools.ts";
import { inflict } from "../../../operations/characters/damage.ts";
import { mayCounter, refundFor } from "../../../operations/gm/counter.ts";
import { failStep } from "../../../operations/gm/gm-requests.ts";
import { awaitingTrouble, impactLink, makeImpactMove, promptsMove } from "../../../operations/gm/impact.ts";
import { rollPool } from "../../../operations/pools/roll-pool.ts";
import { t } from "../../../platform/i18n.ts";
import { edition } from "../../../platform/settings.ts";
import { CONDITION_DURATIONS } from "../../../rules/character/character.ts";
import type { Consequence } from "../../../rules/character/damage.ts";
import { lessen, lowerStakes, mayDropAtOnce, type Stakes, weightOf } from "../../../rules/character/stakes.ts";
import { STATS } from "../../../rules/character/stats.ts";
import { textsOf } from "../../../rules/keyed-list.ts";
import { openHitHard } from "../../dialogs/hit-hard-dialog.ts";
import { describeConsequence, describeConsequences, rollPoolLabel } from "../../wording.ts";
import type { Button, Prompt, Row } from "../view.ts";

const URGENT_POOL = 4;

/** A protector and their ally, who are answered for at once until something is dealt to either. */
export function awaitingTogether(resolution: Resolution): string[] {
  const pair = [resolution.card.system.actor, protectedBy(resolution.card)];
  return protectedBy(resolution.card) && pair.every((uuid) => awaitingTrouble(resolution).includes(uuid)) ? pair : [];
}

/** The GM's choices after a messy or worse, for each character who shared the risk. */
export function troublePrompts(resolution: Resolution): Prompt[] {
  const apart = awaitingTrouble(resolution).filter((uuid) => !awaitingTogether(resolution).includes(uuid));
  return (game.user.isGM ? apart : []).map((uuid, index) => {
    const actor = characterAt(uuid);
    const stakes = stakesLeft(resolution);
    const heading = t(promptsMove(resolution) ? "Impact.move" : "Impact.lands");
    return {
      heading: actor ? t("Impact.on", { heading, name: actor.name }) : heading,
      hint:
        resolution.card.system.kind === "dropped"
          ? undefined
          : t(stakes ? `Stakes.${stakes}.weight` : "Impact.noWeight"),
      isFolded: index > 0,
      slot: impactLink(resolution.card, uuid).slot,
      waitsAs: heading,
      foldLabel: t("Impact.further"),
      rows: promptsMove(resolution) ? impactRows(resolution, uuid) : landingRows(resolution, uuid),
    };
  });
}

const isLessened = ({ card, outcome }: Resolution): boolean => card.system.kind === "defense" && outcome === "messy";

const stakesLeft = (resolution: Resolution): Stakes | undefined =>
  isLessened(resolution) ? lowerStakes(resolution.stakes) : resolution.stakes;

/** What a defense was against, less whatever it stopped. */
function threatLeft(resolution: Resolution): Consequence[] {
  const { threat, stat } = resolution.card.system;
  return isLessened(resolution) ? threat.flatMap((consequence) => lessen(consequence, stat || STATS[0])) : threat;
}

function damageRows(resolution: Resolution, actor: CharacterActor): Row[] {
  const { card } = resolution;
  const hit = (consequences: Consequence[]): Promise<unknown> =>
    inflict(actor, consequences, impactLink(card, actor.uuid));
  const condition: Row = {
    box: t("Impact.condition"),
    buttons: CONDITION_DURATIONS.map((duration) => ({
      label: t(`Duration.${duration}`),
      press: (name) =>
        hit([{ type: "condition", name, duration, dice: duration === "urgent" ? URGENT_POOL : 0, fate: "" }]),
    })),
  };
  if (card.system.kind === "dropped") return [condition];

  const stakes = card.system.threat.length > 0 ? undefined : stakesLeft(resolution);
  const threat = threatLeft(resolution);
  const button = (consequence: Consequence, isSuggested: boolean): Button => ({
    label: describeConsequence(consequence),
    isSuggested,
    press: () => hit([consequence]),
  });
  const harms = [
    ...(threat.length > 0
      ? [
          {
            label: t("Impact.apply", { what: describeConsequences(threat) }),
            isSuggested: true,
            press: () => hit(threat),
          },
        ]
      : []),
    ...(stakes === "high" || stakes === "dire" ? weightOf(stakes).map((weight) => button(weight, true)) : []),
    ...(mayDropAtOnce(stakesLeft(resolution), resolution.outcome, edition())
      ? [button({ type: "dropped" }, false)]
      : []),
    ...weightOf("regular").map((weight) => button(weight, stakes === "regular")),
    button({ type: "vex" }, false),
  ];
  const marks = STATS.map((stat) => {
    const mark = button({ type: "mark", stat }, stakes === "low");
    return { ...mark, label: t(`Stat.${stat}`), fullLabel: mark.label };
  });
  return [{ buttons: harms }, { label: t("Impact.mark"), buttons: marks }, condition];
}

type PlainMove = "complicate" | "counter" | "lockDown" | "takeSuspense" | "unhurt";

const plainMove = (card: Card, uuid: string, move: PlainMove): Button => ({
  label: t(`Note.${move}.title`),
  tooltip: t(`Note.${move}.text`),
  press: () => makeImpactMove(card, uuid, move),
});

const hitHardButton = (card: Card): Button => ({
  label: t("Impact.hitHard"),
  tooltip: t("Impact.hitHardHint"),
  press: () => openHitHard(card),
});

/** A move that has been made already is mostly damage, so the damage that suits it comes first. */
function landingRows(resolution: Resolution, uuid: string): Row[] {
  const { card } = resolution;
  const actor = characterAt(uuid);
  const damage = (actor ? damageRows(resolution, actor) : []).map((row) => ({
    ...row,
    buttons: row.buttons.map((button) => ({ ...button, isSpare: !row.box && !button.isSuggested })),
    isFolded: card.system.kind !== "dropped" && !row.buttons.some(({ isSuggested }) => isSuggested),
  }));
  return [
    ...damage,
    { buttons: [plainMove(card, uuid, "unhurt")] },
    { buttons: [hitHardButton(card)], isFolded: true },
  ];
}

/** The challenge's own timer, and then whatever else is closing in. */
function pressureButtons(card: Card, uuid: string, challenge: ChallengeItem | undefined): Button[] {
  const isOwn = ({ ref }: StoredPool): boolean => challenge !== undefined && ref === failPoolRef(challenge);
  const pools = openPools().filter((pool) => isOwn(pool) || (pool.inPlay && ["pressure", "timer"].includes(pool.kind)));
  return [...pools.filter(isOwn), ...pools.filter((pool) => !isOwn(pool))].map(({ ref, name, ticks }) => ({
    label: rollPoolLabel({ name, ticks }),
    subject: name,
    isSpare: true,
    press: () => rollPool(ref, { link: impactLink(card, uuid) }),
  }));
}

/** The story's own moves come first. Damage is one press further, but for the lasting condition that a disaster invites. */
function impactRows(resolution: Resolution, uuid: string): Row[] {
  const { card, pool, outcome } = resolution;
  const actor = characterAt(uuid);
  const found = findPool(pool)?.document;
  const challenge = isChallenge(found) ? found : undefined;
  const refund = mayCounter(card) ? refundFor(card) : [];
  const counterAndRefund = {
    label: t("Screen.counterAndRefund"),
    press: () => makeImpactMove(card, uuid, "counter", { effects: refund }),
  };
  const failState = (failing: ChallengeItem): Button => ({
    label: t("Part.triggerFail"),
    press: () =>
      makeImpactMove(card, uuid, "lockDown", {
        label: failHolder(failing).system.fail.text,
        about: failing,
        effects: [failStep(failing)],
      }),
  });

  const own = textsOf(challenge?.system.moves ?? {}).map((text) => ({
    label: text,
    press: () => makeImpactMove(card, uuid, "move", { label: text, about: challenge }),
  }));
  const general = (["complicate", "counter", "lockDown"] as const).map((move) => plainMove(card, uuid, move));
  const pressures = pressureButtons(card, uuid, challenge);
  const others = [
    hitHardButton(card),
    ...(own.length > 0 ? general : []),
    ...(refund.length > 0 ? [counterAndRefund] : []),
    ...(challenge && hasFailState(challenge) && !hasFailed(challenge) ? [failState(challenge)] : []),
    ...pressures.slice(1),
  ];
  return [
    { buttons: (own.length > 0 ? own : general).map((move) => ({ ...move, isMenace: true, isSpare: true })) },
    { buttons: [...pressures.slice(0, 1), plainMove(card, uuid, "takeSuspense")] },
    ...(actor ? damageRows(resolution, actor) : []).map((row) => ({
      ...row,
      isFolded: !row.box || outcome !== "disaster",
    })),
    { buttons: others, isFolded: true },
  ];
}
