import { enrich } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import type { SheetBody } from "../../../ui/sheets/system-sheet.ts";
import type { PersonActor } from "../data/person.ts";

const PILLARS = ["drive", "sights", "sounds", "smells", "manner"] as const;

export const personBody: SheetBody<{ document: PersonActor }> = {
  async context({ document }) {
    const system = document.system.toObject();
    const pillars = PILLARS.map((key) => ({
      key,
      label: t(`Person.${key}.label`),
      hint: t(`Person.${key}.hint`),
      text: system[key],
    }));
    return {
      ...{ system, pillars, isBare: pillars.every(({ text }) => !text) },
      subtitle: game.i18n.localize("TYPES.Actor.person"),
      description: await enrich(system.description, document),
    };
  },
};
