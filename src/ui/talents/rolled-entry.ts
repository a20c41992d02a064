/** Making one entry of a choice from its crucible. */
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { type ChoiceView, phrasesOf, withDetail } from "../../rules/talents/index.ts";
import { pickFromCrucible } from "../dialogs/crucible-picker.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { detailOptions } from "./offer-words.ts";

export type Rolled = Pick<ChoiceView, "label" | "crucible" | "keep" | "detail">;

/** Asks which of the rolled words to keep, and for the entry's detail. */
class PhraseWindow extends FormWindow {
  static override PARTS = { form: { template: templatePath("dialogs/question") } };

  constructor(
    private readonly choice: Rolled,
    private readonly phrases: string[],
    private readonly answer: (entry?: string) => void,
  ) {
    super(choice.label);
  }

  protected override _prepareContext(): Promise<object> {
    const { choice, phrases } = this;
    const { detail, keep = 0 } = choice;
    return Promise.resolve({
      hint: phrases.length > 1 && t("Talents.ask.keep", { count: keep }),
      fields: detail
        ? [{ type: "select", name: "detail", label: detail.label, value: "", options: detailOptions(choice) }]
        : [],
      buttons: phrases.map((phrase) => ({ value: phrase, label: phrase })),
    });
  }

  protected override confirm(values: FormValues): Promise<void> {
    this.answer(withDetail(values.button || (this.phrases[0] ?? ""), values.text("detail")));
    return Promise.resolve();
  }

  protected override _onClose(options: Parameters<FormWindow["_onClose"]>[0]): void {
    super._onClose(options);
    this.answer();
  }
}

/** Gives nothing if the player closes a window on the way. */
export async function rollEntry(choice: Rolled, from?: Opener): Promise<string | undefined> {
  const words = await pickFromCrucible(choice.crucible ?? "", from);
  const phrases = words ? phrasesOf(words, choice.keep) : [];
  if (phrases.length < (choice.detail ? 1 : 2)) return phrases[0];
  return new Promise((resolve, reject) => {
    openWindow(new PhraseWindow(choice, phrases, resolve), from).catch(reject);
  });
}
