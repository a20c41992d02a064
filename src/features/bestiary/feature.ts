/** A browser of every compendium's monsters. See docs/bestiary.md. */
import type { Feature } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";
import { registerKey } from "../../ui/windows/keys.ts";

const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");
const press = async (): Promise<void> => (await load()).openBestiary();

export const bestiary: Feature = {
  id: "bestiary",
  load,
  registerSettings: () => registerKey("bestiary", { name: "Bestiary.key", key: "KeyB", restricted: true, press }),
  barButtons: () => (game.user.isGM ? [{ label: t("Bestiary.name"), icon: "fa-dragon", press }] : []),
};
