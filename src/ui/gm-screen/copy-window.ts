import { saysAllParts, toDescriptions } from "../../convert/documents/index.ts";
import type { GmSource } from "../../convert/documents/sources.ts";
import { readsBackUnchanged, writeNotation } from "../../convert/notation/index.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import { allOpposition } from "../../data/board.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { openWindow } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";

/** Shows text ready to copy. A browser lets a page write to the clipboard only over HTTPS, which many tables lack. */
class CopyWindow extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static override PARTS = { form: { template: templatePath("gm/copy") } };

  constructor(private readonly shown: { text: string; isExact: boolean }) {
    super(t("Notation.copy"));
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ ...this.shown });
  }

  protected override async _onRender(...args: Parameters<FormWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.element.querySelector("textarea")?.select();
  }

  protected override confirm(): Promise<void> {
    return Promise.resolve();
  }
}

/** A faction comes out with the rest of its group. */
function withItsGroup(target: GameDocument): GameDocument[] {
  const group = isOpposition(target, "faction") && !target.pack && target.system.group.name;
  return group
    ? allOpposition().filter((actor) => isOpposition(actor, "faction") && actor.system.group.name === group)
    : [target];
}

export function showNotation(target: GameDocument, from?: Opener): Promise<void> {
  const sources = withItsGroup(target).map((each) => each.toObject() as unknown as GmSource);
  const descriptions = toDescriptions(sources);
  return openWindow(
    new CopyWindow({
      text: writeNotation(descriptions),
      isExact: descriptions.every(readsBackUnchanged) && sources.every(saysAllParts),
    }),
    from,
  );
}
