import { ApplicationV2 } from "../../applications/api/application.ts";
import { button, element, labelled, select } from "../../applications/dom.ts";
import { host, localize, type Data, type Field, type Setting } from "../../applications/host.ts";
import { buildInput, text } from "../../applications/templates/inputs.ts";
import type { FormDataExtended } from "../../applications/ux/form-data-extended.ts";

function buildControl(name: string, { namespace, key, type, choices, range }: Setting): HTMLElement {
  const value = host.game.settings.get(namespace, key);
  if (typeof type === "object" && type) return buildInput(type as Field, { name, value, localize: true });
  if (type === Boolean) return element("input", { name, type: "checkbox", checked: Boolean(value) });
  if (!choices)
    return element("input", { name, type: type === Number ? "number" : "text", value: text(value), ...range });
  const labels = Object.entries(choices).map(([choice, label]) => [choice, localize(label)] as const);
  return select({ name, "data-dtype": type === Number && "Number" }, Object.fromEntries(labels), text(value));
}

function withHint(control: HTMLElement, hint: string | undefined): HTMLElement {
  return element("div", {}, control, hint && element("p", { class: "hint" }, localize(hint)));
}

async function save(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const { settings } = host.game;
  for (const [name, value] of Object.entries(object)) {
    const setting = settings.settings.get(name);
    if (!setting || settings.get(setting.namespace, setting.key) === value) continue;
    await settings.set(setting.namespace, setting.key, value);
    if (setting.requiresReload) host.ui.notifications.info("Reload the page for this change to take effect.");
  }
}

/** The settings and menus that the system and its modules have registered. */
export class SettingsConfig extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 560 },
    window: { title: "Game settings", contentClasses: ["standard-form"] },
    form: { handler: save, closeOnSubmit: true },
    actions: {
      openSubmenu(_event: Event, { dataset }: HTMLElement) {
        const menu = host.game.settings.menus.get(dataset.key ?? "");
        if (menu) void new menu.type().render({ force: true });
      },
    },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const { settings, menus } = host.game.settings;
    const mayChangeWorld = host.game.user.hasPermission("SETTINGS_MODIFY");
    const openers = [...menus]
      .filter(([, { restricted }]) => mayChangeWorld || !restricted)
      .map(([key, { label, icon, hint }]) => {
        const opener = button("openSubmenu", localize(label), icon);
        opener.dataset.key = key;
        return withHint(opener, hint);
      });
    const controls = [...settings]
      .filter(([, { config, scope }]) => config && (mayChangeWorld || scope !== "world"))
      .map(([id, setting]) =>
        withHint(labelled(localize(setting.name ?? id), buildControl(id, setting)), setting.hint),
      );
    const rows = [...openers, ...controls];
    if (rows.length === 0) return Promise.resolve([element("p", { class: "hint" }, "You have no settings to change.")]);
    return Promise.resolve([...rows, element("button", { type: "submit" }, "Save changes")]);
  }

  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...nodes);
  }
}
