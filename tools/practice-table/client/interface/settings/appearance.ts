import { host, type Data } from "../../applications/host.ts";
import { openPages } from "../../applications/pages.ts";

interface UiConfig extends Data {
  colorScheme?: { applications?: string; interface?: string };
}

const DARK = matchMedia("(prefers-color-scheme: dark)");

function uiConfig(): UiConfig {
  return host.game.settings.get("core", "uiConfig") as UiConfig;
}

/** "light", "dark", or blank to follow the browser. */
export function chosenTheme(): string {
  return uiConfig().colorScheme?.applications ?? "";
}

export function chooseTheme(theme: string): Promise<unknown> {
  const colorScheme = { applications: theme, interface: theme };
  return host.game.settings.set("core", "uiConfig", { ...uiConfig(), colorScheme });
}

function mark(node: HTMLElement | null, theme: string | undefined): void {
  const dark = theme ? theme === "dark" : DARK.matches;
  node?.classList.toggle("theme-dark", dark);
  node?.classList.toggle("theme-light", !dark);
}

/** Windows take their theme from the body. The sidebar and its neighbours have a setting of their own. */
export function followTheme(): void {
  const apply = () => {
    const { colorScheme } = uiConfig();
    for (const { body } of openPages()) mark(body, colorScheme?.applications);
    mark(document.getElementById("interface"), colorScheme?.interface);
  };
  apply();
  DARK.addEventListener("change", apply);
  host.Hooks.on("clientSettingChanged", apply);
}

/** With this class on the body, bare elements lose the table's deliberately awkward styles. */
export const PLAIN_ELEMENTS = "plain-elements";
