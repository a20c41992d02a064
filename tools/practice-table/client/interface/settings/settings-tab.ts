import { instances } from "../../applications/api/application.ts";
import { button, element, labelled, select } from "../../applications/dom.ts";
import { host, type Data } from "../../applications/host.ts";
import { openPages } from "../../applications/pages.ts";
import { buildHeader } from "../lists/entry-list.ts";
import { AbstractSidebarTab } from "../sidebar.ts";
import { chooseTheme, chosenTheme, PLAIN_ELEMENTS } from "./appearance.ts";
import { SettingsConfig } from "./settings-config.ts";

function buildSwitch(label: string, checked: boolean, change: (checked: boolean) => unknown): HTMLElement {
  const input = element("input", { type: "checkbox", checked });
  input.addEventListener("change", () => change(input.checked));
  return labelled(label, input);
}

export class Settings extends AbstractSidebarTab {
  static override tabName = "settings" as const;
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      configure: () => (instances.get("settings-config") ?? new SettingsConfig()).render({ force: true }),
    },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    const { settings, system, user, version } = host.game;
    const theme = select({}, { "": "As the browser", light: "Light", dark: "Dark" }, chosenTheme());
    theme.addEventListener("change", () => void chooseTheme(theme.value));

    const isManual = (settings.get("core", "diceConfiguration") as Data).default === "manual";
    const manualDice = buildSwitch("Type in my own dice", isManual, (manual) =>
      settings.set("core", "diceConfiguration", manual ? { default: "manual" } : {}),
    );
    const awkward = buildSwitch("Awkward element styles", !document.body.classList.contains(PLAIN_ELEMENTS), (on) => {
      for (const { body } of openPages()) body.classList.toggle(PLAIN_ELEMENTS, !on);
    });
    const about = `${system.title} ${system.version}, on a stand-in for Foundry ${version}.`;

    return Promise.resolve([
      buildHeader(this.title),
      element("section", { class: "info" }, element("p", { class: "hint" }, about)),
      element(
        "section",
        { class: "settings standard-form" },
        button("configure", "Game settings", "fa-solid fa-gears"),
        labelled("Theme", theme),
        user.hasPermission("MANUAL_ROLLS") && manualDice,
        awkward,
        element(
          "p",
          { class: "hint" },
          "The awkward styles stand in for Foundry's. A system should look right either way.",
        ),
      ),
    ]);
  }
}
