import { Refusal } from "../rules/refusal.ts";
import { escapeHtml } from "./html.ts";
import { t } from "./i18n.ts";

/** A talent can spend spark and story, which the rules know only by their keys. */
export const counterName = (label: string): string =>
  label === "spark" || label === "story" ? t(`Sheet.${label}`) : label;

export function putRefusalsIntoWords(): void {
  Refusal.wording = (code, values) =>
    t(`Refusal.${code}`, code === "CannotPay" ? { ...values, tracker: counterName(String(values.tracker)) } : values);
}

export function warn(message: string): void {
  ui.notifications.warn(escapeHtml(message), { console: false });
}

/** Runs what a user asked for, tells them if it is refused or fails, and gives whether it went through. */
export async function attempt(action: () => unknown): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (error instanceof Refusal) warn(error.message);
    else {
      console.error(error);
      ui.notifications.error(escapeHtml(t("Refusal.Failed", { reason: String(error) })), { console: false });
    }
    return false;
  }
}
