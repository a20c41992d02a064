import { Command } from "commander";
import writeFileAtomic from "write-file-atomic";

interface Options {
  slowXp?: boolean;
  output?: string;
}

async function convert(paths: string[], { slowXp = false, output }: Options): Promise<void> {
  const { convertPaths } = await import("../convert/convert-paths.ts");
  const conversion = await convertPaths(paths, slowXp);
  const json = JSON.stringify(conversion, null, 2);
  if (output === undefined) console.log(json);
  else await writeFileAtomic(output, `${json}\n`);

  const refusals = conversion.report.filter(({ level }) => level === "refused");
  for (const { file, document, message } of refusals)
    console.error([file, document, message].filter(Boolean).join(": "));
  console.error(`Converted: ${conversion.documents.length}. Refused: ${refusals.length}.`);
  if (refusals.length > 0) process.exitCode = 1;
}

export function convertCommand(): Command {
  return new Command("convert")
    .description("turn the book's notation or the older grimwild system's data into documents, printed as JSON")
    .argument("<file...>", "files, or folders such as a world or a module")
    .option("--slow-xp", "the characters earn levels at the slow pace")
    .option("-o, --output <file>", "write the JSON to a file")
    .action(convert);
}
