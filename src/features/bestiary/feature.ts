/** A browser of every compendium's monsters. See docs/bestiary.md. */
import type { Feature } from "../../feature.ts";
import { t } from "../../platform/i18n.ts";

const load = (): Promise<typeof import("./index.ts")> => import("./index.ts");

export const bestiary: Feature = {
  id: "bestiary",
  load,
  barButtons: () =>
    game.user.isGM ? [{ label: t("Bestiary.name"), press: async () => (await load()).openBestiary() }] : [],
};
