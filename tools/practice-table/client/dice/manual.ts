import { DialogV2 } from "../applications/api/dialog.ts";
import { host } from "../applications/host.ts";
import type { DiceTerm } from "./terms.ts";

export function registerDiceSetting(): void {
  host.game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
}

function isManual(term: DiceTerm): boolean {
  const methods = host.game.settings.get("core", "diceConfiguration") as Record<string, string | undefined>;
  return (methods[term.denomination] ?? methods.default) === "manual";
}

/** Waits, for as long as it takes, for a user with real dice to type their faces. A blank is rolled as usual. */
export async function askForFaces(terms: DiceTerm[]): Promise<void> {
  const dice = terms.filter(isManual).flatMap((term) => Array.from({ length: term.number }, () => term));
  if (dice.length === 0 || !host.game.user.hasPermission("MANUAL_ROLLS")) return;

  const inputs = dice.map(
    ({ faces }, index) =>
      `<label class="form-group">Die ${index + 1} (d${faces})
        <input type="number" name="${index}" min="1" max="${faces}" step="1"></label>`,
  );
  const typed = (await DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: "Enter your dice" },
    content: `<p>Type what you rolled. Any die that you leave blank is rolled for you.</p>${inputs.join("")}`,
    ok: { label: "Submit" },
  })) as Record<number, number | null> | null;

  for (const [index, term] of dice.entries()) {
    const face = typed?.[index] ?? term.randomFace();
    term.results.push({ result: Math.min(Math.max(Math.round(face), 1), term.faces), active: true });
  }
}
