/** The short formulas that Grimwild players type: `3d`, `3d2t` and `4p`. Counts are given as typed, to be checked. */
export type Shorthand = { type: "action"; dice: string; thorns: string } | { type: "pool"; dice: string };

export type CommandMode = "public" | "gm" | "blind" | "self";

export interface RollCommand {
  shorthand: Shorthand;
  /** Missing for a plain `/r`, which follows the user's chosen mode. */
  mode?: CommandMode;
  flavor: string;
}

const MODES = new Map<string, CommandMode | undefined>([
  ["r", undefined],
  ["roll", undefined],
  ["pr", "public"],
  ["publicroll", "public"],
  ["gmr", "gm"],
  ["gmroll", "gm"],
  ["br", "blind"],
  ["broll", "blind"],
  ["blindroll", "blind"],
  ["sr", "self"],
  ["selfroll", "self"],
]);

const COUNT = String.raw`[-+]?[\d.,]*`;
const FORMULA = new RegExp(String.raw`^(${COUNT}) ?(?:(p)|d(?: ?\+? ?(${COUNT}) ?t)?)(?:[,:;]|(?= |$))(.*)$`, "i");

/** Words after a formula, as opposed to the rest of one of Foundry's own, such as the `6` of `3d 6`. */
const STARTS_AS_WORDS = /^(\p{L}{2}|["“'‘]|[ai] \p{L}|$)/iu;

function readFormula(text: string): { shorthand: Shorthand; typed: string; rest: string } | undefined {
  const [whole = "", dice, isPool, thorns = "0", rest = ""] = FORMULA.exec(text.replace(/\s+/g, " ").trim()) ?? [];
  if (dice === undefined) return undefined;
  const shorthand: Shorthand = isPool ? { type: "pool", dice } : { type: "action", dice, thorns };
  return { shorthand, typed: whole.slice(0, whole.length - rest.length), rest: rest.trim() };
}

export function readShorthand(text: string): Shorthand | undefined {
  const formula = readFormula(text);
  return formula?.rest === "" ? formula.shorthand : undefined;
}

/** Reads a chat line such as `/gmr 3d2t # over the wall`. Gives nothing for any line that is Foundry's to handle. */
export function readRollCommand(line: string): RollCommand | undefined {
  const [, command = "", body = ""] = /^\/([a-z]+)([^]*)$/i.exec(line.trim()) ?? [];
  if (!MODES.has(command.toLowerCase())) return undefined;

  const [, before = "", hashed, bracketed] = /^([^#[]*)(?:#([^]*)|\[([^\]]*)\])?$/.exec(body) ?? [];
  const formula = readFormula(before);
  if (!formula || (/d$/i.test(formula.typed) && !STARTS_AS_WORDS.test(formula.rest))) return undefined;
  const flavor = `${formula.rest} ${(hashed ?? bracketed ?? "").trim()}`.trim();
  return { shorthand: formula.shorthand, mode: MODES.get(command.toLowerCase()), flavor };
}
