import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refused } from "../../../src/convert/importing/report.ts";
import { type Exported, exportsIn, sourceFiles } from "../../packs/exported/entries.ts";
import { readBase } from "../../packs/index.ts";
import { assertModuleSource } from "../../packs/module/check.ts";
import { withSchemaComment } from "../../packs/module/starter.ts";
import { writeFiles } from "../../packs/module/write-files.ts";
import { readAll } from "../convert/convert-all.ts";
import { commandLineHost } from "../convert/host.ts";
import { readersFor } from "../convert/sources.ts";
import { messageOf } from "../errors.ts";
import { builtSystemDir } from "../this-package.ts";
import { check } from "./check.ts";

function refuse(file: string, message: string): void {
  console.error(`${file}: ${message}`);
  process.exitCode = 1;
}

async function readExports(paths: string[]): Promise<Exported[]> {
  const host = await commandLineHost(false);
  return (await readAll(paths.flatMap(readersFor))).flatMap((input) => {
    try {
      if ("refused" in input) throw input.refused;
      if ("notation" in input) throw new Refused("notADocument");
      if (input.note && input.values.length > 0)
        console.warn(`${input.file}: ${host.say(`Report.${input.note.code}`, input.note.values)}`);
      return exportsIn(input.values);
    } catch (error) {
      refuse(input.file, error instanceof Refused ? host.say(`Report.${error.code}`, error.values) : messageOf(error));
      return [];
    }
  });
}

export async function add(folder: string, paths: string[]): Promise<void> {
  assertModuleSource(folder);
  for (const { path, text, warnings } of sourceFiles(await readExports(paths), readBase(builtSystemDir()).targets)) {
    if (existsSync(join(folder, path))) {
      refuse(path, "It exists already, and was left as it is. Delete it to write it again.");
      continue;
    }
    writeFiles(folder, { [path]: withSchemaComment(path, text) });
    console.log(`Wrote ${path}`);
    for (const warning of warnings) console.warn(`${path}: ${warning}`);
  }
  check(folder);
}
