import { assertGm } from "../../../platform/documents.ts";
import { openWindow } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM_ID, templatePath } from "../../../platform/system.ts";
import { type Tier, TIERS } from "../../../rules/opposition.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { handlers, onFirstClick } from "../../../ui/windows/actions.ts";
import { FormValues } from "../../../ui/windows/form-values.ts";
import { HandlebarsWindow } from "../../../ui/windows/form-window.ts";
import type { Option } from "../../../ui/wording.ts";
import { listBestiary } from "../data/entries.ts";
import { putOnBoard, takeOffBoard } from "../operations/put-on-board.ts";
import { type Entry, matching } from "../rules/search.ts";
import css from "./bestiary.scss?inline";

function choicesOf(entries: readonly Entry[], field: "role" | "family", any: string): Option[] {
  const words = [...new Set(entries.flatMap((entry) => entry[field] || []))].sort((a, b) => a.localeCompare(b));
  return [{ value: "", label: any }, ...words.map((word) => ({ value: word, label: word }))];
}

function rowOf(entry: Entry): object {
  const { name, tier, isEncounter } = entry;
  const facts = isEncounter ? [t("Bestiary.encounter")] : [tier && t(`Tier.${tier}`), entry.role, entry.family];
  const asTier = (value: Tier) => {
    const text = t(`Tier.${value}`);
    return { value, text, label: t("Bestiary.addAs", { tier: text, name }) };
  };
  const asItIs = { value: "", text: t("Bestiary.add"), label: t("Bestiary.addNamed", { name }) };
  return {
    ...entry,
    facts: facts.filter(Boolean).join(" · "),
    buttons: isEncounter || tier ? [asItIs] : TIERS.map(asTier),
  };
}

class Bestiary extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-bestiary`,
    classes: [SYSTEM_ID, "gw-bestiary"],
    window: { title: "GWC.Bestiary.name", resizable: true },
    position: { width: 560, height: 600 },
    actions: handlers<Bestiary>({
      add: onFirstClick((browser, { uuid = "", tier = "" }) => browser.#add(uuid, tier as Tier | "")),
      undo: onFirstClick((browser) => browser.#undo()),
      read: onFirstClick(async (browser, { uuid = "" }) => {
        const actor: unknown = await fromUuid(uuid);
        if (!(actor instanceof Actor)) throw new Refusal("Deleted");
        if (actor.sheet instanceof foundry.applications.api.ApplicationV2) await openWindow(actor.sheet, browser);
      }),
    }),
  };

  static override PARTS = { browser: { template: templatePath("bestiary/browser") } };

  protected override readonly styles = [css];
  #entries: Entry[] = [];
  /** The copies that were made since the window was drawn, oldest first. */
  #added: { uuid: string; name: string; arrived: object }[] = [];

  protected override async _prepareContext(): Promise<object> {
    this.#entries = await listBestiary();
    this.#added = [];
    return {
      rootId: this.id,
      roles: choicesOf(this.#entries, "role", t("Bestiary.anyRole")),
      families: choicesOf(this.#entries, "family", t("Bestiary.anyFamily")),
      rows: this.#entries.map(rowOf),
    };
  }

  protected override async _onRender(...args: Parameters<HandlebarsWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const form = this.#form();
    form.addEventListener("input", () => this.#filter());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.querySelector("input")?.focus();
  }

  #form(): HTMLFormElement {
    return this.element.querySelector("form") as HTMLFormElement;
  }

  #say(text: string): void {
    this.element.querySelector("[role=status]")?.replaceChildren(text);
  }

  /** Rows are hidden where they stand, so that typing is never interrupted by a redraw. */
  #filter(): void {
    const values = new FormValues(this.#form());
    const search = { text: values.text("text"), role: values.text("role"), family: values.text("family") };
    const found = new Set(matching(this.#entries, search).map(({ uuid }) => uuid));
    for (const row of this.element.querySelectorAll("li")) row.hidden = !found.has(row.dataset.entry ?? "");
    this.#say(t(found.size > 0 ? "Bestiary.hint" : "Bestiary.none"));
  }

  async #add(uuid: string, tier: Tier | ""): Promise<void> {
    const hidden = new FormValues(this.#form()).isTicked("hidden");
    const copy = await putOnBoard(uuid, tier, hidden);
    if (!this.rendered) return;
    this.#added.push({ uuid: copy.uuid, name: copy.name, arrived: copy.toObject() });
    this.#offerUndo();
    this.#say(t(hidden ? "Bestiary.addedHidden" : "Bestiary.added", { name: copy.name }));
  }

  #offerUndo(): void {
    const button = this.element.querySelector("[data-action=undo]") as HTMLButtonElement;
    const last = this.#added.at(-1);
    if (last) button.textContent = t("Bestiary.undo", { name: last.name });
    else this.#form().querySelector("input")?.focus();
    button.hidden = !last;
  }

  async #undo(): Promise<void> {
    const last = this.#added.pop();
    if (!last) return;
    this.#offerUndo();
    await takeOffBoard(last.uuid, last.arrived);
    if (this.rendered) this.#say(t("Bestiary.takenOff", { name: last.name }));
  }
}

let browser: Bestiary | undefined;

export async function openBestiary(): Promise<void> {
  assertGm();
  await openWindow((browser ??= new Bestiary()));
}
