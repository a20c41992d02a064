/** Says in plain words what an undo put back, and what it left. */
import { type Strings, t } from "../platform/i18n.ts";
import { HARMS, STATS } from "../rules/character/stats.ts";
import type { UndoFact } from "../rules/events.ts";

const isNamed = (key: string): key is keyof Strings["Stored"] => game.i18n.has(`GWC.Stored.${key}`);

/** What a stored value is called, by the first part of its path that the strings have a word for. */
export function nameOfPath(path: string): string {
  const keys = path.split(".");
  if (keys[0] === "items") return t("Stored.talents");
  const setting = `GWC.Setting.${keys[1] ?? ""}.name`;
  if (keys[0] === "settings" && !keys.some(isNamed) && game.i18n.has(setting)) return game.i18n.localize(setting);
  const stat = STATS.find((key) => keys.includes(key));
  if (stat) return keys.includes("marked") ? t("Undo.markOn", { stat: t(`Stat.${stat}`) }) : t(`Stat.${stat}`);
  const harm = HARMS.find((key) => keys.includes(key));
  return harm ? t(`Harm.${harm}`) : t(`Stored.${keys.find(isNamed) ?? "other"}`);
}

function subjectOf({ path, label }: UndoFact, name: string): string {
  if (path === "system.suspense") return name;
  if (path.startsWith("documents.") || path.startsWith("settings.")) return label ?? nameOfPath(path);
  return t("Undo.owned", { name, what: label ?? nameOfPath(path) });
}

/** `name` is that of the store. */
export function describeUndo(fact: UndoFact & { type: "putBack" | "leftAsItIs" }, name: string): string {
  const { type, path, label, value, isDice, isThere } = fact;
  const what = subjectOf(fact, name);
  if (path === "system.fateSettled") return "";
  if (type === "leftAsItIs") return t("Undo.left", { what });

  const keys = path.split(".");
  const [stat, harm] = [STATS.find((key) => keys.includes(key)), HARMS.find((key) => keys.includes(key))];
  if (typeof value === "number") return t(isDice ? "Undo.back.dice" : "Undo.back.count", { what, value });
  if (stat) return t(value ? "Undo.back.marked" : "Undo.back.unmarked", { name, stat: t(`Stat.${stat}`) });
  if (harm) return t(value ? "Undo.back.harmed" : "Undo.back.unharmed", { name, harm: t(`Harm.${harm}`) });
  if (path === "system.inPlay" && !value) return t("Undo.back.outOfPlay", { name });
  if (isThere === undefined || !label) return t("Undo.back.other", { what });
  if (isThere) return t("Undo.back.returned", { name, label });
  return t(name ? "Undo.back.removed" : "Undo.back.deleted", { name, label });
}
