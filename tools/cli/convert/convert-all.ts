import { type Conversion, convert, type Input, type ReportEntry } from "../../../src/convert/importing/index.ts";
import { withFormat } from "../../../src/convert/migrations/stamp.ts";
import type { EditionId } from "../../../src/rules/editions.ts";
import { commandLineHost } from "./host.ts";
import { isSettings, oldSetting, type Reader } from "./sources.ts";

const FILES_BETWEEN_UPDATES = 50;

export async function readAll(readers: readonly Reader[]): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const { read } of readers) {
    const input = await read();
    const isLong = "values" in input && input.values.length >= FILES_BETWEEN_UPDATES;
    if (inputs.push(input) % FILES_BETWEEN_UPDATES === 0 || isLong)
      console.error(`Read ${inputs.length} of ${readers.length}`);
  }
  return inputs;
}

export async function convertAll(
  readers: readonly Reader[],
  slowXp: boolean,
  edition?: EditionId,
): Promise<Conversion> {
  const inputs = await readAll(readers);
  const settings = inputs.filter(isSettings);
  const isSlow = (input: Input): boolean => oldSetting(input, "slowXp") === "true";
  const host = await commandLineHost(slowXp || settings.some(isSlow), edition);
  const { documents, report } = convert(
    inputs.filter((input) => !isSettings(input)),
    host,
  );

  const settingNotes = settings.flatMap((input) => {
    const value = Number(oldSetting(input, "suspense"));
    const codes = [...(isSlow(input) ? ["slowXp" as const] : []), ...(value > 0 ? ["suspense" as const] : [])];
    return codes.map((code): ReportEntry => ({
      level: "note",
      file: input.file,
      code,
      message: host.say(`Report.${code}`, { value }),
    }));
  });
  return { documents: documents.map(withFormat), report: [...settingNotes, ...report] };
}
