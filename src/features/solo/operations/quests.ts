import * as v from "valibot";
import type { CharacterActor } from "../../../data/actors/character.ts";
import { houseRules } from "../../../data/house-rules.ts";
import { isOvercome } from "../../../data/items/challenge.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { defineCharacterRequest } from "../../../operations/characters/character-request.ts";
import { checkNamed, checkOneOf } from "../../../operations/checks.ts";
import { ownFolder } from "../../../operations/folders.ts";
import { failStep } from "../../../operations/gm/gm-requests.ts";
import { note } from "../../../operations/jobs/note.ts";
import { createStep } from "../../../operations/jobs/world-requests.ts";
import { assertGm } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { randomId } from "../../../platform/ids.ts";
import { iconPath, SYSTEM_ID } from "../../../platform/system.ts";
import { gainXp } from "../../../rules/character/resets.ts";
import type { PoolKind } from "../../../rules/dice/pool.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { mainCharacters, type Quest } from "../data/quests.ts";
import { DIFFICULTIES, type Difficulty, DIFFICULTY_NAMES, perilOf } from "../rules/quests.ts";

const QUEST_ICON = iconPath("knapsack");
const POOL_ICON = "icons/svg/d6-grey.svg";

export interface NewQuest {
  name: string;
  difficulty: Difficulty;
  /** Their names, in order. An arc with none is numbered. */
  arcs?: readonly string[];
  peril?: string;
  /** What else would lose it. */
  fail?: string;
  isInAnyOrder?: boolean;
}

function chain(kind: PoolKind, pools: { name: string; dice: number }[], isLocked: boolean): object[] {
  const ids = pools.map(randomId);
  return pools.map(({ name, dice }, place) => ({
    _id: ids[place],
    name,
    type: "challenge",
    img: POOL_ICON,
    system: {
      kind,
      pool: { value: dice, max: dice },
      suspense: { value: 0, max: 0 },
      follows: (isLocked && ids[place - 1]) || "",
      inPlay: true,
    },
  }));
}

export async function startQuest(quest: NewQuest): Promise<Card<"note">> {
  const { name, difficulty, arcs: names = [], peril = "", fail = "", isInAnyOrder = false } = quest;
  assertGm();
  checkNamed(name);
  checkOneOf(difficulty, DIFFICULTY_NAMES);
  const sizes = DIFFICULTIES[difficulty];
  if (names.slice(sizes.length).some(Boolean)) throw new Refusal("TooManyArcs", { count: sizes.length });
  const arcs = sizes.map((dice, place) => ({
    name: names[place]?.length ? names[place] : t("Quest.arc", { number: place + 1 }),
    dice,
  }));
  const perils = perilOf(difficulty).map((dice, place, { length }) => ({
    name: [peril || t("Quest.peril"), ...(length > 1 ? [place + 1] : [])].join(" "),
    dice,
  }));
  const parts = [...chain("task", arcs, !isInAnyOrder), ...chain("pressure", perils, true)];
  const source = {
    _id: randomId(),
    name,
    type: "encounter",
    img: QUEST_ICON,
    folder: await ownFolder("Actor", "quests"),
    flags: { [SYSTEM_ID]: { quest: { difficulty, fail } } },
    items: parts.map((part, place) => ({ ...part, sort: (place + 1) * CONST.SORT_INTEGER_DENSITY })),
  };
  const label = t("Campaign.setting", { name: t(`Quest.difficulty.${difficulty}`), value: name });
  return note("questBegun", [createStep("Actor", source)], { label });
}

/** The ids of the finished arcs, and of the quest once it is won, that have not yet given a character their XP. */
export function unpaid({ actor, arcs, standing }: Quest, { system }: CharacterActor): string[] {
  const earned = [...arcs.filter(isOvercome), ...(standing === "won" ? [actor] : [])];
  return houseRules().hasMilestones ? [] : earned.flatMap(({ id }) => (id && !system.questsPaid[id] ? id : []));
}

export const xpOwedBy = (quest: Quest): number =>
  Math.max(0, ...mainCharacters().map((actor) => unpaid(quest, actor).length));

const payStep = defineCharacterRequest({
  name: "solo.payQuest",
  payload: v.array(v.pipe(v.string(), v.regex(/^[a-z0-9]{16}$/i))),
  apply(character, ids) {
    const fresh = ids.filter((id) => !character.questsPaid[id]);
    if (fresh.length === 0) throw new Refusal("AlreadyDone");
    for (const id of fresh) character.questsPaid[id] = { sort: 0 };
    return gainXp(character, fresh.length, houseRules().pace);
  },
});

/** Each finished arc gives 1 XP, and the finished quest 1 more. */
export async function takeQuestXp(quest: Quest, card?: Card): Promise<Card<"note">> {
  assertGm();
  const owed = mainCharacters().filter((actor) => unpaid(quest, actor).length > 0);
  if (owed.length === 0) throw new Refusal("AlreadyDone");
  const steps = owed.map((actor) => payStep(actor, unpaid(quest, actor)));
  const topic = quest.standing === "won" ? "questWon" : "questArc";
  return note(topic, steps, { label: quest.actor.name, link: card && { card, slot: "" } });
}

/** Its own fail state has come about, or it is given up. */
export async function loseQuest({ actor, arcs }: Quest): Promise<Card<"note">> {
  assertGm();
  return note(
    "questLost",
    arcs
      .filter((arc) => !isOvercome(arc))
      .slice(0, 1)
      .map(failStep),
    { label: actor.name },
  );
}
