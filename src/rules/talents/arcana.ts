/** An arcana's uses and casting, written in the talent vocabulary so that the same engine runs it. */
import type { ArcanaContent, ArcanaKind } from "../content.ts";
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
] as const;
export type ArcanaWord = (typeof ARCANA_WORDS)[number];

type Magnitude = "setDressing" | "spell" | "potent" | "ritual";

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
    return { if: { while: uses }, cost: { spend: "spark" }, do: [{ gain: uses, n: -1 }, ...effects] };
  }
  const cost: Cost = { ...(uses && { spend: uses }), ...(activation === "push" && { push: "always" }) };
  return { cost, do: effects };
}

/** The rules that follow from an arcana's tier, kind and artifact options, with any of its own laid over them. */
export function arcanaRules(arcana: Arcana, translate: (word: ArcanaWord) => string = String): TalentRules {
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

  for (const magnitude of MAGNITUDES[kind][tier]) {
    if (magnitude === "setDressing") {
      offer(magnitude, usage(arcana, undefined));
      continue;
    }
    let uses: ArcanaWord | undefined;
    if (kind === "expendable") track((uses = "use"));
    if (kind === "reusable" && magnitude !== "ritual")
      track((uses = `${magnitude}Uses`), { reset: reset ? "never" : "session" });

    const tags = magnitude === "spell" ? ["spell"] : ["spell", magnitude];
    const roll: Effect = stat ? { roll: "action", using: stat, tags } : { roll: "story", tags: [...tags, "risky"] };
    offer(magnitude, usage(arcana, uses, roll));
    if (magnitude !== "ritual" && !arcana.dangerous) offer(`${magnitude}Riskless`, usage(arcana, uses));
  }

  if (reset && kind === "reusable") offer("recharge", { do: Object.keys(trackers).map((gain) => ({ gain })) }, reset);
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
