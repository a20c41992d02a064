import { existsSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { hasCode, messageOf } from "../errors.ts";
import { isFolder, isWithin } from "../paths.ts";

/** Throws if the file cannot be written, or if writing it would destroy one of the inputs. */
export function assertWritable(output: string, inputs: readonly string[]): void {
  const refusal = (why: string) => new Error(`Cannot write ${output}: ${why}. Choose another --output.`);
  if (isFolder(output)) throw refusal("it is a folder");
  if (!isFolder(dirname(output))) throw refusal(`there is no folder ${dirname(output)}`);
  if (existsSync(output) && inputs.some((input) => isWithin(output, input)))
    throw refusal("it is among the files to convert");
}

export async function writeOutput(output: string, text: string): Promise<void> {
  try {
    await writeFileAtomic(output, text);
  } catch (error) {
    const why = hasCode(error, "EACCES", "EPERM", "EROFS") ? "you may not write there" : messageOf(error);
    throw new Error(`Cannot write ${output}: ${why}. Choose another --output.`, { cause: error });
  }
}
