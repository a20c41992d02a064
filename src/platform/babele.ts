/** Tells the Babele module, if it is there, where this system's documents keep their words. */
import { dictionaryOf, everyText, type Rewrite, translated, wordsOfRules } from "../convert/translation.ts";

interface Babele {
  registerConverters(converters: Record<string, (value: unknown, translation: unknown) => unknown>): void;
  registerMapping(mapping: Record<string, object>): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

/** Babele calls `extract` when it exports a compendium for translation. */
const converter = (rewrite: Rewrite) =>
  Object.assign((value: unknown, dictionary: unknown) => translated(rewrite, value, dictionary), {
    extract: (value: unknown) => (value ? dictionaryOf(rewrite, value) : undefined),
  });

const fields = (names: string, converter?: string): object =>
  Object.fromEntries(
    names.split(" ").map((name) => [name, converter ? { path: `system.${name}`, converter } : `system.${name}`]),
  );

/** Call it before `init`, as Babele's own `init` may run ahead of the system's. */
export function supportBabele(): void {
  Hooks.once("babele.init", (babele) => {
    babele.registerConverters({ grimwildRules: converter(wordsOfRules), grimwildTexts: converter(everyText) });
    babele.registerMapping({
      Item: {
        ...fields(
          "description growth effect activationText specialReset ritualRecharge outsideHelp sentience curse limitation aliases",
        ),
        ...fields("wises touchstones traits moves fail", "grimwildTexts"),
        ...fields("rules", "grimwildRules"),
      },
      Actor: {
        ...fields("description wants avoids quantity notes drive sights sounds smells manner"),
        ...fields("senses tables features resources group hooks pieces setups twists", "grimwildTexts"),
      },
    });
  });
}
