import { registerMenu } from "../windows/settings-menu.ts";

export function registerSystemCheck(): void {
  registerMenu("systemCheck", {
    words: "SystemCheck",
    icon: "fa-stethoscope",
    open: async () => (await import("./check-window.ts")).openSystemCheck(),
  });
}
