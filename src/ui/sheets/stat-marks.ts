/** The marks, dice and thorns under the stats change with most rolls. They are filled in place, so the stats stay drawn. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { t } from "../../platform/i18n.ts";
import { STATS } from "../../rules/character/stats.ts";
import { type Bearer, planTalentRoll } from "../../rules/talents/index.ts";

export interface StatMarks {
  marked: boolean;
  /** The words for its bonus dice, and then for its thorns. Either may be empty. */
  notes: string[];
}

/** Each stat shows what a plain action with it would add, with the talents that apply by themselves. */
export const marksOf = ({ system }: CharacterActor, bearer: Bearer): StatMarks[] =>
  STATS.map((stat) => {
    const planned = planTalentRoll(bearer, { choices: { kind: "action", stat, setups: [] } });
    const { dice = [], thorns = [] } = planned.ok ? planned.plan : {};
    const bonus = dice.filter(({ source }) => source !== "stat").length;
    return {
      marked: system.stats[stat].marked,
      notes: [
        bonus > 0 ? t("Sheet.bonusDice", { count: bonus }) : "",
        thorns.length > 0 ? t("Call.thorns", { count: thorns.length }) : "",
      ],
    };
  });

export function showMarks(sheet: HTMLElement, marks: StatMarks[]): void {
  sheet.querySelectorAll(".gw-stat-foot").forEach((foot, at) => {
    const { marked = false, notes = [] } = marks[at] ?? {};
    for (const box of foot.querySelectorAll("input")) box.checked = marked;
    foot.querySelectorAll("small").forEach((note, place) => {
      if (note.textContent !== notes[place]) note.textContent = notes[place] ?? "";
    });
  });
}
