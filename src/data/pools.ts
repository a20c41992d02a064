/** One way to name and read a pool, wherever it is stored. */
import { fromFeatures } from "../feature.ts";
import { type GameDocument, worldDocument } from "../platform/documents.ts";
import { t } from "../platform/i18n.ts";
import type { Pool, PoolKind } from "../rules/dice/pool.ts";
import type { GameEvent } from "../rules/events.ts";
import { type CharacterActor, type CharacterData, isCharacter } from "./actors/character.ts";
import { challengeName, challengesAtHand } from "./board.ts";
import { houseRules } from "./house-rules.ts";
import {
  type ChallengeItem,
  challengesBeside,
  failHolder,
  hasFailed,
  hasFailState,
  isChallenge,
  lockingLink,
  locksOn,
} from "./items/challenge.ts";
import { isKnown, isSecret, secreciesOf } from "./secrets.ts";
import { talentPool } from "./talent-pools.ts";

/** A document's uuid, then `#` and the place in it: `fail` or `condition.<id>`. A challenge's own pool needs none. */
export type PoolRef = string;

export interface StoredPool {
  ref: PoolRef;
  document: GameDocument;
  name: string;
  kind: PoolKind;
  dice: number;
  /** Reads and sets it in a copy of its document's data. */
  counterIn(draft: { system: unknown }): { value: number; store(dice: number): unknown } | undefined;
  inPlay: boolean;
  hidden: boolean;
  /** It is never thrown, and drops exactly 1d each time. */
  ticks?: boolean | undefined;
  /** The players may not know of it. */
  isSecret: boolean;
  /** The name of the link that must be emptied first. */
  lockedBy?: string;
  /** What follows from reaching 0d, given a copy of the document's data to change. */
  emptied(draft: { system: unknown }): GameEvent[];
}

export const failPoolRef = (challenge: ChallengeItem): PoolRef => `${failHolder(challenge).uuid}#fail`;

export const conditionPoolRef = (actor: CharacterActor, id: string): PoolRef => `${actor.uuid}#condition.${id}`;

/** Is given the document, and the words after the first of a place such as `condition.<id>`. */
export type PoolFinder = (document: GameDocument, words: string[]) => StoredPool | undefined;

const PLACES: Record<string, PoolFinder> = {
  "": (document) => (isChallenge(document) ? challengePool(document) : undefined),
  fail: (document) => (isChallenge(document) ? failPool(failHolder(document)) : undefined),
  condition: (document, [id = ""]) => (isCharacter(document) ? conditionPool(document, id) : undefined),
  talent: (document, words) => (isCharacter(document) ? talentPool(document, words) : undefined),
};

export function findPool(ref: PoolRef): StoredPool | undefined {
  const [uuid = "", place = ""] = ref.split("#");
  const [first = "", ...words] = place.split(".");
  const document = worldDocument(uuid);
  const places = { ...PLACES, ...fromFeatures(({ pools }) => pools) };
  return document && Object.hasOwn(places, first) ? places[first]?.(document, words) : undefined;
}

/** For a pool that is stored as a `value` at a fixed path. */
export const counterAtPath =
  (path: string): StoredPool["counterIn"] =>
  (draft) => {
    const pool = foundry.utils.getProperty(draft, path) as Pool | undefined;
    return pool && { value: pool.value, store: (dice) => (pool.value = dice) };
  };

/** The pools with dice left that this user may pick from: for a player, only those in play that they know of. */
export function openPools(): StoredPool[] {
  return challengesAtHand()
    .filter((challenge) => !hasFailed(challenge))
    .flatMap((challenge) => [
      challengePool(challenge),
      ...(failHolder(challenge) === challenge ? [failPool(challenge)] : []),
    ])
    .filter((pool) => pool.dice > 0 && !pool.lockedBy && isKnown(pool.document) && (game.user.isGM || pool.inPlay))
    .sort((a, b) => Number(b.inPlay) - Number(a.inPlay));
}

export function challengePool(challenge: ChallengeItem): StoredPool {
  const { system } = challenge;
  const name = challengeName(challenge);
  const previous = lockingLink(challenge);
  return {
    ref: challenge.uuid,
    document: challenge,
    name,
    kind: system.kind,
    dice: system.pool.value,
    counterIn: counterAtPath("system.pool"),
    inPlay: system.inPlay,
    hidden: system.hidden,
    ticks: system.ticks && system.kind !== "power" && houseRules().hasTickPools,
    isSecret: isSecret(challenge),
    lockedBy: previous && challengeName(previous),
    emptied(draft) {
      const fate = hasFailState(challenge) ? "" : system.fail.text;
      const events: GameEvent[] = [{ type: "poolEmptied", pool: name, kind: system.kind, ...(fate && { fate }) }];
      const waiting = challengesBeside(challenge).filter(({ system: { follows, alsoFollows } }) =>
        [follows, ...alsoFollows].includes(challenge.id ?? ""),
      );
      if (system.repeats) {
        const changed = draft.system as ChallengeItem["system"];
        changed.pool.value = system.pool.max;
        changed.hasRepeated ||= waiting.length + system.triggers.length > 0 || system.kind === "pressure";
        events.push({ type: "poolChanged", pool: name, from: 0, to: system.pool.max });
      }
      const opens = (next: ChallengeItem): boolean =>
        !system.hasRepeated &&
        locksOn(next).every((lock) => lock === challenge) &&
        secreciesOf(next).every((reason) => reason === "locked");
      for (const next of waiting.filter(opens)) events.push({ type: "poolUnlocked", pool: challengeName(next) });
      return events;
    },
  };
}

function failPool(challenge: ChallengeItem): StoredPool {
  const { fail } = challenge.system;
  const own = challengePool(challenge);
  return {
    ...own,
    ref: failPoolRef(challenge),
    name: fail.text || t("Challenge.failOf", { name: own.name }),
    kind: "timer",
    ticks: false,
    dice: fail.pool.value,
    counterIn: counterAtPath("system.fail.pool"),
    emptied(draft) {
      (draft.system as ChallengeItem["system"]).failed = true;
      return [{ type: "failStateReached", pool: own.name }];
    },
  };
}

function conditionPool(actor: CharacterActor, id: string): StoredPool | undefined {
  const condition = Object.hasOwn(actor.system.conditions, id) ? actor.system.conditions[id] : undefined;
  if (!condition) return undefined;
  const { name, duration, fate } = condition;
  return {
    ref: conditionPoolRef(actor, id),
    document: actor,
    name,
    kind: duration === "long" ? "campaign" : "timer",
    dice: condition.pool.value,
    counterIn: counterAtPath(`system.conditions.${id}.pool`),
    inPlay: true,
    hidden: false,
    isSecret: false,
    emptied: (draft) => {
      if (duration === "urgent")
        return [{ type: "fateArrived", condition: name, fate: fate || t("Condition.unnamedFate") }];
      Reflect.deleteProperty((draft.system as CharacterData).conditions, id);
      return [{ type: "conditionCleared", condition: name }];
    },
  };
}
