import { readRollCommand } from "../../convert/dice-shorthand.ts";
import { rollShorthand } from "../../operations/rolls/shorthand.ts";
import { typedText } from "../../platform/generation.ts";
import { attempt } from "../../platform/notices.ts";

/** Foundry would read `3d2t` as three two-sided dice, so these lines are taken before it parses them. */
export function registerChatCommands(): void {
  Hooks.on("chatMessage", (_, input) => {
    const command = readRollCommand(typedText(input));
    if (!command) return true;
    void attempt(() => rollShorthand(command));
    return false;
  });
}
