import css from "../../../styles/crucible.scss?inline";
import { crucibleCalled, drawAll, drawFrom } from "../../operations/tables/drawing.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { type Draw, pickedWords, withPick } from "../../rules/crucible.ts";
import { Refusal } from "../../rules/refusal.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";

class CruciblePicker extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["gw-crucible-picker"],
    actions: handlers<CruciblePicker>({
      pick: onFirstClick((picker, { at, word }) => picker.#show(withPick(picker.draws, Number(at), Number(word)))),
      reroll: onFirstClick((picker, { at }) => picker.#reroll(Number(at))),
    }),
  };

  static override PARTS = { form: { template: templatePath("magic/crucible") } };

  protected override readonly styles = [css];

  constructor(
    name: string,
    private draws: Draw[],
    private readonly answer: (words?: string[]) => void,
  ) {
    super(name);
  }

  protected override _prepareContext(): Promise<object> {
    const draws = this.draws.map((draw) => ({ ...draw, reroll: t("Crucible.rerollTable", { name: draw.label }) }));
    return Promise.resolve({ rootId: this.id, draws, picked: pickedWords(this.draws) });
  }

  protected override confirm(): Promise<void> {
    const words = pickedWords(this.draws).map(({ text }) => text);
    if (words.length === 0) throw new Refusal("NoWords");
    this.answer(words);
    return Promise.resolve();
  }

  protected override _onClose(options: Parameters<FormWindow["_onClose"]>[0]): void {
    super._onClose(options);
    this.answer();
  }

  #show(draws: Draw[]): Promise<unknown> {
    this.draws = draws;
    return this.render();
  }

  async #reroll(at: number): Promise<void> {
    const old = this.draws[at];
    const again = old && (await drawFrom(old));
    if (again) await this.#show(this.draws.with(at, again.draw));
  }
}

/** Rolls a crucible in a small window. Gives the words kept, in their tables' order, or nothing if it is closed. */
export async function pickFromCrucible(key: string, from?: Opener): Promise<string[] | undefined> {
  const crucible = await crucibleCalled(key);
  const { draws } = await drawAll(crucible);
  return new Promise((resolve, reject) => {
    openWindow(new CruciblePicker(crucible.name, draws, resolve), from).catch(reject);
  });
}
