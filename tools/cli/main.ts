import { Command } from "commander";
import { convertCommand } from "./commands/convert.ts";
import { installCommand } from "./commands/install.ts";
import { packCommand } from "./commands/pack.ts";
import { practiceCommand } from "./commands/practice.ts";
import { messageOf } from "./errors.ts";
import { PACKAGE_NAME, VERSION } from "./this-package.ts";

const program = new Command(PACKAGE_NAME)
  .description("Install, try and make content for Grimwild Community, a game system for Foundry VTT.")
  .version(VERSION)
  .addCommand(installCommand())
  .addCommand(practiceCommand())
  .addCommand(convertCommand())
  .addCommand(packCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
