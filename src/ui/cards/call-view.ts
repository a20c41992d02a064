import type { Card } from "../../data/messages/cards.ts";
import { answersTo, isAnswered, leadersOf, resolutionOf, resultOf } from "../../data/messages/results.ts";
import { findPool } from "../../data/pools.ts";
import { changeStakes } from "../../operations/rolls/answer-call.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { STAKES } from "../../rules/character/stakes.ts";
import { rollTitle } from "../wording.ts";
import { OUTCOME_ICONS, outcomeView } from "./dice-view.ts";
import { troubleFor } from "./gm-prompts.ts";
import { foePicture } from "./pictures.ts";
import { answerPrompt } from "./prompts/answer.ts";
import { pledgePrompt } from "./prompts/assists.ts";
import { gmTools } from "./prompts/gm-tools.ts";
import { progressPrompt } from "./prompts/success.ts";
import { circumstanceTags } from "./roll-view.ts";
import { type CardView, type Prompt, promptOf, type RosterEntry } from "./view.ts";

export async function callView(call: Card<"call">): Promise<CardView> {
  const { kind, stat, thorns, namedThorns, verdict, targets } = call.system;
  if (verdict) {
    const tags = targets.map(({ name }) => name);
    return {
      title: t(`Verdict.${verdict}.name`),
      tags,
      lines: [t(`Verdict.${verdict}.meaning`)],
      tools: gmTools(call),
    };
  }

  const seesAll = answersTo(call).every((answer) => answer.isContentVisible);
  const resolution = seesAll ? resolutionOf(call) : undefined;
  const isDecided = seesAll && kind === "quarrel" && isAnswered(call);
  return {
    title: t("Call.for", { roll: rollTitle(kind, stat) }),
    tags: [
      ...circumstanceTags(call),
      ...namedThorns.map((name) => t("Call.namedThorn", { name })),
      ...(thorns > 0 ? [t("Call.thorns", { count: thorns })] : []),
    ],
    picture: foePicture(findPool(call.system.pool)?.document),
    isWaiting: isAnswered(call) ? undefined : true,
    roster: roster(call),
    outcome: resolution && outcomeView("montage", resolution.outcome),
    headline: isDecided ? quarrelResult(call) : undefined,
    lines: targets.length === 0 ? [t("Call.anyone")] : [],
    prompts: [
      ...answerPrompt(call),
      ...pledgePrompt(call),
      ...(isDecided ? (await import("./prompts/quarrel.ts")).quarrelPrompt(call) : []),
      ...(resolution ? progressPrompt(resolution) : []),
      ...(resolution ? await troubleFor(resolution) : []),
      ...stakesPrompt(call),
    ],
    tools: gmTools(call),
  };
}

function roster(call: Card<"call">): RosterEntry[] {
  const answers = answersTo(call);
  const names = new Map([
    ...answers.map(({ system, alias }) => [system.actor, alias] as const),
    ...call.system.targets.map(({ uuid, name }) => [uuid, name] as const),
  ]);
  const order = [...new Set([...call.system.targets.map(({ uuid }) => uuid), ...names.keys()])];
  return order.map((uuid) => {
    const name = names.get(uuid) ?? "";
    const answer = answers.find(({ system }) => system.actor === uuid);
    if (!answer?.isContentVisible) return { name, status: t(answer ? "Call.answered" : "Call.waiting") };
    const { outcome, highest } = resultOf(answer);
    if (call.system.kind === "quarrel") return { name, status: t("Quarrel.highest", { face: highest }) };
    return { name, status: t(`Outcome.${outcome}`), outcome, icon: OUTCOME_ICONS[outcome] };
  });
}

function quarrelResult(quarrel: Card<"call">): string {
  const names = leadersOf(quarrel).map(({ alias }) => alias);
  return t(names.length > 1 ? "Quarrel.tie" : "Quarrel.wins", { names: listOf(names) });
}

function stakesPrompt(call: Card<"call">): Prompt[] {
  if (!game.user.isGM || call.system.kind === "quarrel" || isAnswered(call)) return [];
  const buttons = STAKES.filter((stakes) => stakes !== call.system.stakes).map((stakes) => ({
    label: t(`Stakes.${stakes}.name`),
    press: () => changeStakes(call, stakes),
  }));
  return promptOf(buttons, { heading: t("Call.changeStakes"), isFolded: true });
}
