import { t } from "../../platform/i18n.ts";
import { ask, confirmWith } from "../windows/ask.ts";
import type { Opener } from "../windows/form-window.ts";

export function askToRemove(
  item: { name: string; delete(): Promise<unknown> },
  from?: Opener,
  remove = (): Promise<unknown> => item.delete(),
): Promise<void> {
  const [title, hint] = [t("Sheet.remove"), t("Sheet.confirmRemove", { name: item.name })];
  return ask({ title, hint, buttons: confirmWith(title), answer: remove }, from);
}
