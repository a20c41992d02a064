import { ApplicationV2 } from "../applications/api/application.ts";
import { closest, element } from "../applications/dom.ts";
import { host, type Data, type Doc, type Macro } from "../applications/host.ts";
import { DragDrop } from "../applications/ux/drag-drop.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import { attachMenu, menuEntry } from "./context-menu.ts";
import { isTyping } from "./page-listeners.ts";
import { redraw } from "./redraw.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

function macroIn(slot: number | string | undefined): Macro | undefined {
  return host.game.macros.get(host.game.user.hotbar[slot ?? ""] ?? "");
}

function buildSlot(slot: number): HTMLElement {
  const name = macroIn(slot)?.name;
  const label = { "aria-label": `${slot % 10}: ${name ?? "empty slot"}`, "data-tooltip-text": name };
  const control = element(
    "button",
    { type: "button", class: "host-control", "data-action": "execute", ...label },
    element("span", { class: "key" }, String(slot % 10)),
    name,
  );
  return element("li", { class: `slot ${name ? "full" : "open"}`, "data-slot": slot }, control);
}

/** A dropped table becomes a macro that draws from it, and any other document one that opens it. */
async function macroFor(dropped: Doc): Promise<Doc | undefined> {
  if (dropped.documentName === "Macro" && !dropped.pack) return dropped;
  const Macro = host.getDocumentClass("Macro");
  if (dropped.documentName === "Macro") return Macro.create(dropped.toObject());
  const use = dropped.documentName === "RollTable" ? "draw()" : "sheet.render({ force: true })";
  const command = `await (await fromUuid(${JSON.stringify(dropped.uuid)})).${use};`;
  return Macro.create({ name: dropped.name, type: "script", command });
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "hotbar",
    tag: "nav",
    window: { frame: false, positioned: false },
    actions: { execute: (event: Event) => macroIn(closest(event, "[data-slot]")?.dataset.slot)?.execute() },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    return Promise.resolve([element("menu", { id: "action-bar", class: "plain" }, ...SLOTS.map(buildSlot))]);
  }

  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    redraw(content, nodes);
  }

  override _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Hotbar";
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
    attachMenu(this.element, ".slot.full", [
      menuEntry("Edit macro", true, ({ dataset }) => macroIn(dataset.slot)?.sheet?.render({ force: true })),
      menuEntry("Remove", true, ({ dataset }) => host.game.user.assignHotbarMacro(null, Number(dataset.slot))),
    ]);
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) host.Hooks.on(hook, () => void this.render());
    document.addEventListener("keydown", (event) => {
      if (!/^\d$/.test(event.key) || event.ctrlKey || event.altKey || event.metaKey || isTyping(event)) return;
      macroIn(Number(event.key) || 10)?.execute();
    });
    return Promise.resolve();
  }

  /** The hook gets the slot as it stands in the markup: a string. */
  async #onDrop(event: DragEvent): Promise<void> {
    const slot = closest(event, "[data-slot]")?.dataset.slot;
    const data = TextEditor.getDragEventData(event);
    if (!slot || !host.Hooks.call("hotbarDrop", this, data, slot) || typeof data.uuid !== "string") return;
    const dropped = await host.fromUuid(data.uuid);
    const macro = dropped && (await macroFor(dropped));
    if (macro) await host.game.user.assignHotbarMacro(macro, slot);
  }
}
