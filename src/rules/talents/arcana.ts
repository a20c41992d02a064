/** An arcana's uses and casting, written in the talent vocabulary so that the same engine runs it. */
import type { ArcanaContent, ArcanaKind, ArcanaWorking } from "../content.ts";
import { type Edition, EDITIONS } from "../editions.ts";
import type { ArcanaTier, Cost, Effect, Offer, TalentRules, Tracker } from "./schema.ts";

export type Arcana = Pick<ArcanaContent, "tier"> & Partial<ArcanaContent>;

/** The words that an arcana's rules need, for the caller to translate. Each is also its tracker's or offer's key. */
export const ARCANA_WORDS = [
  "spellUses",
  "potentUses",
  "use",
  "timer",
  "ritualUses",
  "effect",
  "setDressing",
  "spell",
  "spellRiskless",
  "potent",
  "potentRiskless",
  "ritual",
  "learn",
  "recharge",
  "advanceTimer",
  "timedRitual",
  "rechargeRitual",
  "outsideHelp",
  "power",
  "rollPower",
  "potentPower",
  "spellWits",
  "potentWits",
  "ritualWits",
  "act",
  "setup",
  "secondary",
  "plotDevice",
] as const;
export type ArcanaWord = (typeof ARCANA_WORDS)[number];

type Magnitude = "setDressing" | "spell" | "potent" | "ritual" | "plotDevice";

const MAGNITUDES: Record<ArcanaKind, Record<ArcanaTier, Magnitude[]>> = {
  reusable: {
    trivial: ["setDressing"],
    minor: ["spell"],
    major: ["spell", "potent"],
    mythic: ["spell", "potent", "ritual"],
  },
  expendable: { trivial: ["spell"], minor: ["potent"], major: ["potent", "ritual"], mythic: ["potent", "ritual"] },
  passive: { trivial: ["setDressing"], minor: ["setDressing"], major: ["spell"], mythic: ["potent"] },
};

const WRITTEN_EXPENDABLES: Partial<Record<ArcanaTier, Magnitude[]>> = { major: ["ritual"], mythic: ["plotDevice"] };
const WORKING_MAGNITUDES: Partial<Record<ArcanaWorking, Magnitude>> = {
  once: "spell",
  potent: "potent",
  vantage: "setDressing",
};

export const USUAL_POWER: Record<ArcanaTier, number> = { trivial: 2, minor: 2, major: 4, mythic: 8 };

/** How it works in this edition, or "" if its kind and tier say. Only a reusable one has a choice, beyond its own rules. */
export function workingOf({ kind = "reusable", works = "" }: Arcana, edition: Edition): ArcanaWorking | "" {
  if (kind !== "reusable") return works === "own" ? works : "";
  return works || (edition.hasWrittenArcana ? "pool" : "");
}

function magnitudesOf(arcana: Arcana, edition: Edition): Magnitude[] {
  const { tier, kind = "reusable" } = arcana;
  const works = workingOf(arcana, edition);
  if (works)
    return [
      WORKING_MAGNITUDES[works] ?? [],
      kind === "reusable" && tier === "mythic" ? (["ritual"] as const) : [],
    ].flat();
  const written = kind === "expendable" && edition.hasWrittenArcana ? WRITTEN_EXPENDABLES[tier] : undefined;
  return written ?? MAGNITUDES[kind][tier];
}

/** What one use costs and does. An offer has one `spend`, so when spark takes that, an effect takes the use. */
function usage(
  { activation, activationText, effect }: Arcana,
  uses: ArcanaWord | undefined,
  ...more: Effect[]
): Partial<Offer> {
  const effects: Effect[] = [...more];
  if (!effect) effects.push({ choose: "effect", mode: "ifBlank" });
  if (activation === "other" && activationText) effects.push({ say: [activationText] });
  if (activation === "spark") {
    if (!uses) return { cost: { spend: "spark" }, do: effects };
    // A die must leave the pool before it is thrown, which only a cost does.
    if (uses === "power")
      return { if: { while: "spark" }, cost: { spend: uses }, do: [{ gain: "spark", n: -1 }, ...effects] };
    return { if: { while: uses }, cost: { spend: "spark" }, do: [{ gain: uses, n: -1 }, ...effects] };
  }
  const cost: Cost = { ...(uses && { spend: uses }), ...(activation === "push" && { push: "always" }) };
  return { cost, do: effects };
}

/** The rules that follow from an arcana's tier, kind and artifact options, with any of its own laid over them. */
export function arcanaRules(
  arcana: Arcana,
  translate: (word: ArcanaWord) => string = String,
  edition = EDITIONS.preview,
): TalentRules {
  const {
    tier,
    kind = "reusable",
    stat,
    specialReset: reset,
    ritualTimer,
    ritualRecharge,
    outsideHelp,
    rules = {},
  } = arcana;
  const trackers: Partial<Record<ArcanaWord, Tracker>> = {};
  const offers: Partial<Record<ArcanaWord, Offer>> = {};
  const track = (key: ArcanaWord, details?: Partial<Tracker>) =>
    (trackers[key] = { label: translate(key), kind: "points", max: 1, reset: "never", ...details });
  const offer = (key: ArcanaWord, details: Partial<Offer>, note = "") =>
    (offers[key] = { label: note ? `${translate(key)}: ${note}` : translate(key), when: "use", ...details });

  const works = workingOf(arcana, edition);
  const refills = { reset: reset ? "never" : "session" } as const;
  if (works === "pool") {
    track("power", { kind: "pool", max: arcana.dice ? arcana.dice : USUAL_POWER[tier], ...refills });
    const roll = (...tags: string[]): Effect => ({ roll: "power", using: { pool: "power" }, tags: ["spell", ...tags] });
    offer("rollPower", usage(arcana, undefined, roll()));
    if (tier === "mythic") offer("potentPower", usage(arcana, "power", roll("potent")));
  }
  if (works === "setup" || works === "secondary") track("use", refills);
  if (works === "setup") offer(works, usage(arcana, "use", { setup: translate(works) }));
  const secondary = usage(arcana, "use");
  if (works === "secondary")
    offer(works, {
      ...secondary,
      when: "after",
      if: { ...secondary.if, roll: ["action"], result: ["perfect", "messy"] },
    });
  if (stat && ["vantage", "setup", "secondary"].includes(works))
    offer("act", usage(arcana, undefined, { roll: "action", using: stat }));

  for (const magnitude of magnitudesOf(arcana, edition)) {
    if (magnitude === "setDressing") {
      offer(magnitude, usage(arcana, undefined));
      continue;
    }
    let uses: ArcanaWord | undefined;
    if (kind === "expendable") track((uses = "use"));
    if (magnitude === "plotDevice") {
      offer(magnitude, usage(arcana, uses));
      continue;
    }
    if (kind === "reusable" && magnitude !== "ritual") track((uses = `${magnitude}Uses`), refills);

    const tags = magnitude === "spell" ? ["spell"] : ["spell", magnitude];
    const roll: Effect = stat ? { roll: "action", using: stat, tags } : { roll: "story", tags: [...tags, "risky"] };
    offer(magnitude, usage(arcana, uses, roll));
    if (!stat && edition.hasWrittenArcana)
      offer(`${magnitude}Wits`, usage(arcana, uses, { roll: "action", using: "wits", tags }));
    if (magnitude !== "ritual" && !arcana.dangerous) offer(`${magnitude}Riskless`, usage(arcana, uses));
  }

  const recharged = Object.keys(trackers).map((gain): Effect => (gain === "power" ? { gain, n: "full" } : { gain }));
  if (reset && kind === "reusable" && recharged.length > 0) offer("recharge", { do: recharged }, reset);
  if (arcana.scroll && kind === "expendable")
    offer("learn", { cost: { spend: "use" }, do: [{ choose: "theorems", mode: "add" }] });
  if (ritualTimer) {
    track("timer", { kind: "pool", max: ritualTimer });
    track("ritualUses");
    offer("advanceTimer", { if: { while: "ritualUses" }, cost: { roll: "timer" } });
    offer("timedRitual", {
      if: { unless: "timer" },
      cost: { spend: "ritualUses" },
      do: [{ gain: "timer", n: "full" }],
    });
    if (ritualRecharge) offer("rechargeRitual", { do: [{ gain: "ritualUses" }] }, ritualRecharge);
  }
  if (outsideHelp) offer("outsideHelp", { when: "after", do: [{ assist: "safe" }] }, outsideHelp);

  return {
    ...rules,
    trackers: { ...trackers, ...rules.trackers },
    choices: { effect: { label: translate("effect"), count: 0 }, ...rules.choices },
    offers: { ...offers, ...rules.offers },
  };
}
