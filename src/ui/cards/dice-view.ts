import { listOf, t } from "../../platform/i18n.ts";
import type { ActionResult } from "../../rules/dice/action.ts";
import { cuts, dropsFromPool } from "../../rules/dice/faces.ts";
import type { Outcome } from "../../rules/dice/outcome.ts";
import type { Die, RollKind, RollRecord, Thorn } from "../../rules/dice/record.ts";
import { isRaising } from "../../rules/talents/index.ts";
import type { DiceGroup, DieView, OutcomeView } from "./view.ts";

export const OUTCOME_ICONS: Record<Outcome, string> = {
  critical: "fa-star",
  perfect: "fa-circle-check",
  messy: "fa-circle-half-stroke",
  grim: "fa-xmark",
  disaster: "fa-skull",
};

function dieView(face: number, role: "decides" | "cuts" | "raises" | "drops" | "", isThorn = false): DieView {
  const description = t(isThorn ? "Dice.thorn" : "Dice.die", { face });
  return { face, isThorn, role, description: role ? t(`Dice.${role}`, { die: description }) : description };
}

function grouped(dice: { caption: string; view: DieView }[], tooltip?: string): DiceGroup[] {
  const captions = [...new Set(dice.map(({ caption }) => caption))];
  return captions.map((caption) => ({
    caption,
    tooltip,
    dice: dice.filter((die) => die.caption === caption).map(({ view }) => view),
  }));
}

function dieCaption({ source, label }: Die, stat: RollRecord["stat"]): string {
  if (source === "extra" && label) return label;
  const name = source === "stat" && stat ? t(`Stat.${stat}`) : t(`Die.${source}`);
  return label ? t("Dice.caption", { source: name, label }) : name;
}

const thornCaption = ({ source, label }: Thorn): string => label || t(`Thorn.${source}`);

/** A die that a talent has changed is drawn as it now reads, and its caption says what it first showed. */
export function diceGroups(
  dice: readonly (Die & { reads?: number })[],
  stat: RollRecord["stat"] = null,
  highest?: number,
): DiceGroup[] {
  return grouped(
    dice.map((die) => {
      const { source, face, reads = face } = die;
      const role = source === "pool" && dropsFromPool(face) ? "drops" : reads === highest ? "decides" : "";
      const caption = dieCaption(die, stat);
      return {
        caption: reads === face ? caption : t("Talents.changedDie", { caption, face }),
        view: dieView(reads, role),
      };
    }),
  );
}

export function thornGroups(thorns: readonly (Thorn & { ignored?: boolean })[], result: ActionResult): DiceGroup[] {
  return grouped(
    thorns.map((thorn) => {
      const { face, ignored } = thorn;
      const caption = ignored ? t("Talents.ignoredThorn", { caption: thornCaption(thorn) }) : thornCaption(thorn);
      const role = isRaising(thorn) ? "raises" : result.cuts > 0 && !ignored ? "cuts" : "";
      return { caption, view: dieView(face, cuts(face) ? role : "", true) };
    }),
    t("Term.thorn"),
  );
}

export function poolGroups(faces: readonly number[]): DiceGroup[] {
  return grouped(
    faces.map((face) => ({
      caption: t(dropsFromPool(face) ? "Pool.dropped" : "Pool.kept"),
      view: dieView(face, dropsFromPool(face) ? "drops" : ""),
    })),
    t("Term.pool"),
  );
}

export function outcomeView(kind: Exclude<RollKind, "quarrel">, outcome: Outcome): OutcomeView {
  const meaning = t(`Meaning.${kind === "power" ? "action" : kind}.${outcome}`);
  return { key: outcome, icon: OUTCOME_ICONS[outcome], word: t(`Outcome.${outcome}`), meaning };
}

export function describeCut(thorns: readonly Thorn[], result: ActionResult): string | undefined {
  const cutting = thorns.filter(({ face }) => cuts(face));
  if (cutting.length === 0) return undefined;
  const isRaised = cutting.some(isRaising);
  if (result.outcome === "critical" && result.uncut === "critical") return isRaised ? undefined : t("Roll.uncut");
  return t(isRaised ? "Roll.raised" : "Roll.cut", {
    from: t(`Outcome.${result.uncut}`),
    by: listOf([...new Set(cutting.map(thornCaption))]),
  });
}
