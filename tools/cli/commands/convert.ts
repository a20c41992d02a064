import { Command, Option } from "commander";
import type { ReportEntry } from "../../../src/convert/importing/index.ts";
import { EDITION_IDS, type EditionId, FIRST_EDITION } from "../../../src/rules/editions.ts";
import { parseFile } from "../arguments.ts";
import { assertWritable, writeOutput } from "../convert/output.ts";
import { withHome } from "../paths.ts";

interface Options {
  slowXp?: boolean;
  edition?: EditionId;
  output?: string;
}

/** The notes that say that words were lost or may be garbled, which are shown as refusals are. */
const LOSSES: ReportEntry["code"][] = ["lineLeftOut", "textSkipped", "notUtf8", "lostCharacter"];

async function convert(typed: string[], { slowXp = false, edition, output }: Options): Promise<void> {
  const { readersFor } = await import("../convert/sources.ts");
  const { convertAll } = await import("../convert/convert-all.ts");
  const paths = typed.map(withHome);
  const readers = paths.flatMap(readersFor);
  if (output !== undefined) assertWritable(output, [...paths, ...readers.map(({ file }) => file)]);
  const { documents, report } = await convertAll(readers, slowXp, edition);
  const json = JSON.stringify({ documents, report }, null, 2);
  if (output === undefined) console.log(json);
  else await writeOutput(output, `${json}\n`);

  for (const { level, code, file, document, message } of report) {
    if (level === "refused" || LOSSES.includes(code))
      console.error([file, document, message].filter(Boolean).join(": "));
  }
  const refused = report.filter(({ level }) => level === "refused").length;
  const notes = report.length > refused ? ` Notes in the report: ${report.length - refused}.` : "";
  console.error(`Converted: ${documents.length}. Refused: ${refused}.${notes}`);
  if (refused > 0) process.exitCode = 1;
}

export function convertCommand(): Command {
  return new Command("convert")
    .description("turn the book's notation or the older grimwild system's data into documents, printed as JSON")
    .argument("<file...>", "files, or folders such as a world or a module")
    .option("--slow-xp", "the characters earn levels at the slow pace")
    .addOption(
      new Option("--edition <edition>", "the edition whose talents the characters get")
        .choices(EDITION_IDS)
        .default(FIRST_EDITION),
    )
    .option("-o, --output <file>", "write the JSON to a file", parseFile)
    .action(convert);
}
