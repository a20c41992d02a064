import type { LinkMode, NamedPool } from "./descriptions.ts";
import { BAR, DICE, pattern, PIP } from "./marks.ts";
import { type Fault, LIMITS } from "./problems.ts";

/** A line that starts with dice, before its place says whether it is a pool, a challenge, a threat or an enemy. */
export interface DiceLine {
  /** For `8d Shield + 4d Wizard`, the name of the whole is empty. For `4d+4d Siege`, those of the pools are. */
  name: string;
  pools: [NamedPool, ...NamedPool[]];
  mode: LinkMode;
  hasBar: boolean;
  pips?: number;
}

/** Stands in for the head of details that have none with dice. */
export const NO_DICE: DiceLine = { name: "", pools: [{ dice: 0, name: "" }], mode: "parallel", hasBar: true };

const SIZES = pattern(`^(${DICE}(?: ?[-+–—−] ?${DICE})*) ?(${BAR})?(?::| ?[-–—] )?`);
const LAST_PIPS = pattern(`(?: ?(?:${PIP}|•)){1,100}$`);
const NEXT_LINK = pattern(` ?\\+ ?(?=${DICE})`);
const MISWRITTEN = pattern(`^(?:[-+−]\\d+d\\b|\\d+[.,]\\d+d\\b|\\d+d\\d|\\d{13,}d\\b|\\d+ ?d ?→ ?\\d+ ?d\\b)`);
const MISPLACED = pattern(`^d ?\\d+ ?${BAR}|${BAR} ?(?:${DICE}|d\\d+)[^\\p{L}]{0,20}(?:\\([^()]*\\))?$`);

/** Whether a line is a challenge's head with its parts in the wrong order, such as `Ogre | 8d` or `d8 | Ogre`. */
export const hasMisplacedDice = (text: string): boolean => MISPLACED.test(text);

const BRACKETED_DICE = pattern(`^(.{1,200}?) ?\\((${DICE})\\)$`);

/** A heading such as `Ogre (8d)`, as the notation writes it. */
export const withDiceFirst = (heading: string): string => heading.replace(BRACKETED_DICE, "$2 $1");

function readSizes(text: string): { sizes: number[]; name: string; mode: LinkMode; hasBar: boolean } | undefined {
  const [start, sizes, bar] = SIZES.exec(text) ?? [];
  if (!start || !sizes) return undefined;
  return {
    sizes: Array.from(sizes.matchAll(/\d+/g), ([digits]) => Number(digits)),
    name: text.slice(start.length).trim(),
    mode: /[-–—−]/.test(sizes) ? "sequence" : "parallel",
    hasBar: bar !== undefined,
  };
}

function readPools(text: string): DiceLine | undefined {
  const whole = readSizes(text);
  if (!whole) return undefined;
  const links = text.split(NEXT_LINK).flatMap((link) => readSizes(link) ?? []);
  const eachIsNamed = links.length > 1 && links[0]?.name !== "";
  const [first, ...others] = eachIsNamed
    ? links.flatMap(({ sizes, name }) => sizes.map((dice) => ({ dice, name })))
    : whole.sizes.map((dice) => ({ dice, name: "" }));
  return (
    first && { name: eachIsNamed ? "" : whole.name, pools: [first, ...others], mode: whole.mode, hasBar: whole.hasBar }
  );
}

/** Undefined for a line that does not start with dice. */
export function readDiceLine(text: string): DiceLine | Fault | undefined {
  if (MISWRITTEN.test(text)) return { code: "badDice" };
  if (!SIZES.test(text)) return undefined;
  const [pips = ""] = LAST_PIPS.exec(text) ?? [];
  const line = readPools(text.slice(0, text.length - pips.length));
  if (!line) return undefined;
  if (line.pools.length > LIMITS.links) return { code: "tooManyLinks", limit: LIMITS.links };
  if (line.pools.some(({ dice }) => dice > LIMITS.dice)) return { code: "tooManyDice", limit: LIMITS.dice };
  return pips ? { ...line, pips: pips.replaceAll(" ", "").length } : line;
}

export function hasName(line: DiceLine): boolean {
  return line.name !== "" || line.pools[0].name !== "";
}

/** The line as one pool, if it is no more than that. */
export function asSinglePool({ name, pools, hasBar, pips }: DiceLine): NamedPool | undefined {
  return pools.length === 1 && !hasBar && pips === undefined ? { dice: pools[0].dice, name } : undefined;
}
