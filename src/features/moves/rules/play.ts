/** What a move offers once its result is known, and what each answer does. */
import { Refusal } from "../../../rules/refusal.ts";
import type { SheetEdit } from "./changes.ts";
import { type Figure, meetingKey, relationshipOf } from "./figure.ts";
import { blowsOf, type Fight, type Strike } from "./harm.ts";
import { effectsNamed, grantsIn } from "./inspect.ts";
import type { Branch, Effect, EffectOf, MoveOption, Recipient } from "./schema.ts";
import type { MoveResult } from "./words.ts";

export interface Play extends Fight {
  /** `use` for a move that is not rolled. */
  result: MoveResult | "use";
  way: string;
}

export type Chooser = "roller" | "target";

export interface Choice {
  count: number;
  options: (MoveOption & { key: string })[];
}

/** What an answer may have to put into words: a tag on either side, or the someone that a modifier is with. */
export type Wanted = "mine" | "theirs" | "someone";

export interface Answer {
  picks: string[];
  words?: Partial<Record<Wanted, string>>;
  /** Turns a modifier whose sign is chosen into a penalty. */
  isPenalty?: boolean;
}

export interface Consequences {
  changes: { to: Figure; change: SheetEdit }[];
  blows: Strike[];
}

export function branchOf({ move, result, cast }: Play): Branch {
  const branch = move.rules[result] ?? {};
  return branch.npc && !cast.target.isPc ? branch.npc : branch;
}

function optionsIn({ move }: Play, keys?: string[]): Choice["options"] {
  const all = Object.entries(move.rules.options ?? {}).map(([key, option]) => ({ ...option, key }));
  return all.filter(({ key }) => keys?.includes(key) ?? true);
}

export function choiceFor(play: Play, chooser: Chooser): Choice {
  const { choose, from, theyChoose, theirsFrom } = branchOf(play);
  const count = (chooser === "roller" ? choose : theyChoose) ?? 0;
  return { count, options: count > 0 ? optionsIn(play, chooser === "roller" ? from : theirsFrom) : [] };
}

export const holdOptions = (play: Play): Choice["options"] =>
  branchOf(play).hold ? optionsIn(play, branchOf(play).from) : [];

export const priceOf = ({ cost = 1 }: MoveOption): number => cost;

const isWaived = (effect: Effect, { cast }: Play): boolean =>
  typeof effect === "object" &&
  "willpower" in effect &&
  Boolean(effect.freeOnSelf) &&
  cast.target.id === cast.roller.id;

const ownEffects = (play: Play): Effect[] => [...(play.move.rules.always ?? []), ...(branchOf(play).do ?? [])];

const effectsOf = (options: readonly MoveOption[]): Effect[] => options.flatMap((option) => option.do ?? []);

/** Whether the roller has anything to choose or apply. */
export function asksRoller(play: Play): boolean {
  const { choose, hold } = branchOf(play);
  return (
    ownEffects(play).some((effect) => !isWaived(effect, play)) ||
    Boolean(choose ?? hold ?? play.move.rules.oncePerTarget)
  );
}

/** The words that a chooser may be asked for. */
export function wantedOf(play: Play, chooser: Chooser): Wanted[] {
  const effects = [...(chooser === "roller" ? ownEffects(play) : []), ...effectsOf(choiceFor(play, chooser).options)];
  const someone = grantsIn(effects).some(({ chosen }) => chosen) ? (["someone"] as const) : [];
  return [...new Set([...effectsNamed(effects, "tag").map(({ tag }) => tag), ...someone])];
}

/** The roller's answer, where only one is possible. */
export function onlyAnswer(play: Play): Answer | undefined {
  const { count, options } = choiceFor(play, "roller");
  if (count < options.length || wantedOf(play, "roller").length > 0) return undefined;
  return { picks: options.map(({ key }) => key) };
}

function picked(play: Play, chooser: Chooser, picks: readonly string[]): Choice["options"] {
  const { count, options } = choiceFor(play, chooser);
  const chosen = options.filter(({ key }) => picks.includes(key));
  if (chosen.length !== count || picks.length !== count) throw new Refusal("WrongPicks", { count });
  return chosen;
}

/** The move's own effects and the roller's picks. Harm comes last, so that the picks can change it. */
export function rollerAnswers(play: Play, answer: Answer): Consequences {
  const options = picked(play, "roller", answer.picks).filter(({ ifThey }) => !ifThey);
  const { move, cast } = play;
  const { hold } = branchOf(play);
  const own: SheetEdit[] = hold ? [holdChange(play, hold)] : [];
  if (move.rules.oncePerTarget) own.push({ type: "met", key: meetingKey(move, cast.target) });
  return consequencesOf(play, [...ownEffects(play), ...effectsOf(options)], answer, own);
}

/** The target's picks, and those of the roller's picks that were waiting on them. */
export function targetAnswers(play: Play, answer: Answer, rollerPicks: string[]): Consequences {
  const waiting = optionsIn(play, rollerPicks).filter(({ ifThey }) => ifThey && answer.picks.includes(ifThey));
  return consequencesOf(play, effectsOf([...picked(play, "target", answer.picks), ...waiting]), answer);
}

export function spendHold(play: Play, key: string): Consequences {
  const option = holdOptions(play).find((each) => each.key === key);
  if (!option) throw new Refusal("WrongPicks", { count: 1 });
  return consequencesOf(play, option.do ?? [], { picks: [key] }, [holdChange(play, -priceOf(option))]);
}

function holdChange({ move, cast: { target } }: Play, amount: number): SheetEdit {
  return { type: "hold", amount, move: move.key, moveName: move.name, target: target.id, targetName: target.name };
}

function consequencesOf(play: Play, effects: Effect[], answer: Answer, own: SheetEdit[] = []): Consequences {
  const { roller, unit, target, enemies } = play.cast;
  const { blows, used } = blowsOf(effects, play);
  const changes: Consequences["changes"] = [
    ...own.map((change) => ({ to: roller, change })),
    ...used.map(({ holder, id }) => ({ to: holder, change: { type: "useUp" as const, id } })),
    ...blows.map(({ to, amount }) => ({
      to: [unit, ...enemies].find(({ id }) => id === to) ?? target,
      change: { type: "harm" as const, amount },
    })),
    ...effects.flatMap((effect) => changesFor(effect, play, answer)),
  ];
  return { changes, blows };
}

function recipients({ cast }: Play, who: readonly Recipient[] = ["me"]): Figure[] {
  const { roller, unit, target, allies, enemies } = cast;
  const figures = { me: [roller], unit: [unit], target: [target], allies, enemies: [target, ...enemies] };
  return [...new Map(who.flatMap((each) => figures[each]).map((figure) => [figure.id, figure])).values()];
}

function wordsFor(answer: Answer, wanted: Wanted): string {
  const words = answer.words?.[wanted]?.trim();
  if (!words) throw new Refusal("NeedsWords");
  return words;
}

function changesFor(effect: Effect, play: Play, answer: Answer): Consequences["changes"] {
  const { roller, unit, target } = play.cast;
  const toEach = (who: Recipient[] | undefined, change: SheetEdit): Consequences["changes"] =>
    recipients(play, who).map((to) => ({ to, change }));

  if (effect === "exchange" || effect === "spread") return [];
  if (typeof effect === "string") return [{ to: roller, change: { type: effect } }];
  if ("heal" in effect) return [{ to: unit, change: { type: "heal", amount: effect.heal } }];
  if ("barFlawExperience" in effect) return toEach(effect.barFlawExperience, { type: "barFlawExperience" });
  if ("experience" in effect) {
    return toEach(effect.who, { type: "experience", amount: effect.experience, fromFlaw: effect.fromFlaw ?? false });
  }
  if ("willpower" in effect) {
    return isWaived(effect, play) ? [] : [{ to: roller, change: { type: "willpower", amount: effect.willpower } }];
  }
  if ("tag" in effect) {
    const [to, other] = effect.tag === "mine" ? [roller, target] : [target, roller];
    const details = { tag: wordsFor(answer, effect.tag), adds: effect.adds ?? false };
    return [{ to, change: { type: "tag", ...details, target: other.id, targetName: other.name } }];
  }
  if ("forward" in effect || "ongoing" in effect) {
    return recipients(play, effect.who).map((to) => ({ to, change: grantTo(to, effect, play, answer) }));
  }
  return [];
}

function grantTo(to: Figure, effect: EffectOf<"forward" | "ongoing">, play: Play, answer: Answer): SheetEdit {
  const { move, way, cast } = play;
  const { label, on = "roll", moves = [], group = "", between, plusRelationship, chosen } = effect;
  const size =
    ("forward" in effect ? effect.forward : effect.ongoing) +
    (plusRelationship ? relationshipOf(cast.roller, cast.target) : 0);
  const isReversed = chosen ? answer.isPenalty : move.rules.ways?.[way]?.reverses;
  const counterpart = [cast.roller.id, cast.unit.id].includes(to.id) ? cast.target : cast.unit;
  const other = between && counterpart.name ? counterpart : undefined;
  const details = [label, chosen && wordsFor(answer, "someone")].filter(Boolean).join(" ");
  return {
    type: "modifier",
    modifier: {
      label: details ? `${move.name}: ${details}` : move.name,
      amount: isReversed ? -size : size,
      lasts: "forward" in effect ? "forward" : "ongoing",
      on,
      moves,
      group,
      with: other?.id ?? "",
      withName: other?.name ?? "",
    },
  };
}
