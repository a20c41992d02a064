/** An arcana's uses and casting, written in the talent vocabulary so that the same engine runs it. */
import type { Stat } from "../character/stats.ts";
import type { ArcanaKind, ArcanaTier, Cost, Effect, Offer, TalentRules, Tracker } from "./schema.ts";

export interface Arcana {
  tier: ArcanaTier;
  kind?: ArcanaKind;
  /** The stat that it rolls. Without one it takes a story roll. */
  stat?: Stat | null;
  /** A scroll can be used up to learn a theorem. */
  scroll?: boolean;
  /** What an artifact costs each time, on top of its uses. */
  activation?: "spark" | "push" | null;
  /** Its uses come back through an act or event, and not with each session. */
  specialReset?: boolean;
  /** Using it is always risky. */
  dangerous?: boolean;
  /** It works a ritual when a timer runs out: once only, or again after a recharge. */
  ritual?: "once" | "recharge" | null;
  outsideHelp?: boolean;
  /** It can leave its bearer with a condition. */
  cursed?: boolean;
}

/** The words that an arcana's rules need, for the caller to translate. */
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
  "outsideHelp",
  "curse",
] as const;
export type ArcanaWord = (typeof ARCANA_WORDS)[number];

type Magnitude = "setDressing" | "spell" | "potent" | "ritual";

const MAGNITUDES: Record<ArcanaKind, Record<ArcanaTier, Magnitude[]>> = {
  standard: {
    trivial: ["setDressing"],
    minor: ["spell"],
    major: ["spell", "potent"],
    mythic: ["spell", "potent", "ritual"],
  },
  expendable: { trivial: ["spell"], minor: ["potent"], major: ["potent", "ritual"], mythic: ["potent", "ritual"] },
  passive: { trivial: ["setDressing"], minor: ["setDressing"], major: ["spell"], mythic: ["potent"] },
};
const TAGS = { spell: ["arcana"], potent: ["arcana", "potent"], ritual: ["arcana", "ritual"] };
const RITUAL_TIMER = 8;

export function arcanaRules(arcana: Arcana, translate: (word: ArcanaWord) => string = String): TalentRules {
  const { tier, kind = "standard", stat, activation, specialReset, ritual } = arcana;
  const trackers: Partial<Record<ArcanaWord, Tracker>> = {};
  const offers: Partial<Record<ArcanaWord, Offer>> = {};
  const track = (key: ArcanaWord, reset: Tracker["reset"], details?: Partial<Tracker>) =>
    (trackers[key] = { label: translate(key), kind: "points", max: 1, reset, ...details });
  const offer = (key: ArcanaWord, details: Partial<Offer>) =>
    (offers[key] = { label: translate(key), when: "use", ...details });

  /** An offer has one `spend`, so when spark is that, the use is checked by the filter and taken by an effect. */
  const activated = (uses: ArcanaWord | undefined, ...effects: Effect[]): Partial<Offer> => {
    const all: Effect[] = [{ choose: "effect", mode: "ifBlank" }, ...effects];
    const cost: Cost = { ...(uses && { spend: uses }), ...(activation === "push" && { push: "always" }) };
    if (activation !== "spark") return { cost, do: all };
    return {
      cost: { spend: "spark" },
      ...(uses ? { if: { while: uses }, do: [{ gain: uses, n: -1 }, ...all] } : { do: all }),
    };
  };

  for (const magnitude of MAGNITUDES[kind][tier]) {
    if (magnitude === "setDressing") {
      offer(magnitude, activated(undefined));
      continue;
    }
    let uses: ArcanaWord | undefined;
    if (kind === "expendable") track((uses = "use"), "never");
    else if (kind === "standard" && magnitude !== "ritual")
      track((uses = `${magnitude}Uses`), specialReset ? "never" : "session");

    const tags = ["spell", ...TAGS[magnitude]];
    offer(
      magnitude,
      activated(uses, stat ? { roll: "action", using: stat, tags } : { roll: "story", tags: [...tags, "risky"] }),
    );
    if (magnitude !== "ritual" && !arcana.dangerous) offer(`${magnitude}Riskless`, activated(uses));
  }

  if (arcana.scroll && kind === "expendable")
    offer("learn", { cost: { spend: "use" }, do: [{ choose: "theorems", mode: "add" }] });
  if (ritual) {
    track("timer", "never", { kind: "pool", max: RITUAL_TIMER });
    track("ritualUses", "never");
    offer("advanceTimer", { if: { while: "ritualUses" }, cost: { roll: "timer" } });
    offer("timedRitual", {
      if: { unless: "timer" },
      cost: { spend: "ritualUses" },
      do: [{ gain: "timer", n: "full" }],
    });
  }
  const recharges = Object.keys(trackers).filter((key) =>
    key === "ritualUses" ? ritual === "recharge" : specialReset && key.endsWith("Uses"),
  );
  if (recharges.length > 0) offer("recharge", { do: recharges.map((gain) => ({ gain, n: "full" })) });
  if (arcana.outsideHelp) offer("outsideHelp", { when: "after", do: [{ assist: "safe" }] });
  if (arcana.cursed) offer("curse", { do: [{ take: ["condition"] }] });

  return { trackers, choices: { effect: { label: translate("effect"), count: 0 } }, offers };
}
