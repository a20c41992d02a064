import { isCharacter } from "../../data/actors/character.ts";
import { findContent } from "../../data/content.ts";
import { isTalent, type TalentItem } from "../../data/items/talent.ts";
import { differencesBetween, originalOf, refreshTalent } from "../../operations/talents/refresh.ts";
import { openWindow } from "../../platform/generation.ts";
import { enrich, escapeHtml } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";
import { readRules } from "../../rules/talents/index.ts";
import { summarize } from "./summary.ts";
import { surroundingsFor } from "./surroundings.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";

const LISTED_PARTS = ["trackers", "choices", "offers"] as const;

/** One side of a difference. */
interface Side {
  html?: string;
  name?: string;
  lines?: string[];
}

/** Says what a talent has at each place that `differencesBetween` can name, in the words of its own sheet. */
async function sidesOf(talent: TalentItem, level: number): Promise<Record<string, Side>> {
  const { description, path, core, barred, rules } = talent.system;
  const surroundings = await surroundingsFor(talent);
  const summary = summarize(rules, level, surroundings);
  const sound = readRules(rules, surroundings).rules;
  const entries = LISTED_PARTS.flatMap((part) =>
    summary[part].map((entry, place): [string, Side] => [
      `rules.${part}.${Object.keys(sound[part] ?? {})[place] ?? ""}`,
      { name: entry.label, lines: ["size" in entry ? entry.size : entry.when, ...entry.lines] },
    ]),
  );
  const pathName = (await findContent("path", path))?.name ?? (path || t("Item.noPath"));
  const place = { lines: [t(core ? "Item.coreOf" : "Item.talentOf", { path: pathName })] };
  return {
    description: { html: await enrich(description, talent) },
    path: path ? place : { lines: [pathName] },
    core: place,
    ...(barred.length > 0 && { barred: { lines: [t("Refresh.barred", { paths: barred.join(", ") })] } }),
    ...(summary.grants.length > 0 && { "rules.grants": { lines: summary.grants } }),
    ...Object.fromEntries(entries),
  };
}

function headingOf(place: string): string {
  const [first, second] = place.split(".");
  const part = ([...LISTED_PARTS, "grants", "description"] as const).find((key) => key === (second ?? first));
  return t(`Refresh.part.${part ?? (first === "rules" ? "rules" : "path")}`);
}

class RefreshDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { classes: ["gw-refresh"], position: { width: 640 } };

  static override PARTS = { form: { template: templatePath("dialogs/refresh") } };

  constructor(
    private readonly copy: TalentItem,
    private readonly original: TalentItem,
  ) {
    super(t("Refresh.title", { name: copy.name }));
  }

  protected override async _prepareContext(): Promise<object> {
    const { copy, original } = this;
    const level = isCharacter(copy.parent) ? copy.parent.system.level : 1;
    const [yours, theirs] = await Promise.all([sidesOf(copy, level), sidesOf(original, level)]);
    return {
      differences: differencesBetween(copy, original).map((place) => ({
        heading: headingOf(place),
        sides: [yours[place], theirs[place]].map((side) => side ?? { isAbsent: true }),
      })),
    };
  }

  protected override async confirm(): Promise<void> {
    const { copy, original } = this;
    if (!(await fromUuid(copy.uuid))) throw new Refusal("Deleted");
    const isStored = await refreshTalent(copy, original);
    if (!isStored && differencesBetween(copy, original).length > 0) throw new Refusal("NotStored", { name: copy.name });
  }
}

/** Shows how a talent differs from its original, and refreshes it if the player agrees. */
export async function offerRefresh(talent: Item.Implementation, from?: Opener): Promise<void> {
  if (!isTalent(talent)) return;
  const original = await originalOf(talent);
  if (differencesBetween(talent, original).length > 0) return openWindow(new RefreshDialog(talent, original), from);
  ui.notifications.info(escapeHtml(t("Refresh.same", { name: talent.name })), { console: false });
}
