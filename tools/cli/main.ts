import { Command } from "commander";
import { installCommand } from "./commands/install.ts";
import { practiceCommand } from "./commands/practice.ts";
import { messageOf } from "./errors.ts";
import { PACKAGE_NAME, VERSION } from "./this-package.ts";

const program = new Command(PACKAGE_NAME)
  .description("Install and try Grimwild Community, a game system for Foundry VTT.")
  .version(VERSION)
  .addCommand(installCommand())
  .addCommand(practiceCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
