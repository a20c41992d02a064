import { escapeHtml } from "./html.ts";
import { type Strings, type StringValues, t } from "./i18n.ts";

export type RefusalCode = keyof Strings["Refusal"];

/** An expected "no", with a reason for the user. Whatever throws one has changed nothing. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    readonly values: StringValues = {},
  ) {
    super(t(`Refusal.${code}`, values));
  }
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
