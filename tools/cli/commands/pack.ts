import { Command } from "commander";
import { parsePath } from "../arguments.ts";
import { withHome } from "../paths.ts";

/** Each command loads the compiler only when it runs, so that the others start quickly. */
export function packCommand(): Command {
  const pack = new Command("pack").description("make a content module");
  const command = (name: string, description: string): Command =>
    pack.command(name).description(description).argument("<dir>", "the module's folder", parsePath);

  command("init", "start a module, with an example of each kind of entry")
    .option("--empty", "leave out the examples")
    .action(async (folder: string, { empty = false }: { empty?: boolean }) =>
      (await import("../pack/init.ts")).init(folder, empty),
    );
  command("check", "list every fault in a module").action(async (folder: string) =>
    (await import("../pack/check.ts")).check(folder),
  );
  command("build", "write a module's packs, module.json and zip to its dist folder").action(async (folder: string) => {
    await (await import("../pack/build.ts")).build(folder);
  });
  command("add", "turn documents exported from Foundry into entries of a module")
    .argument("<file...>", "exported files, or folders of them")
    .action(async (folder: string, files: string[]) =>
      (await import("../pack/add.ts")).add(folder, files.map(withHome)),
    );
  pack
    .command("icons")
    .description("list the icons whose names fit some words")
    .argument("<word...>", "what the icon should show")
    .action(async (words: string[]) => (await import("../pack/icons.ts")).icons(words));
  return pack;
}
