import { convert, readFile } from "../../../src/convert/importing/index.ts";
import { commandLineHost } from "../../../tools/cli/convert/host.ts";

export const host = await commandLineHost(false);

/** Converts files, given as text or bytes by their names. */
export async function convertFiles(files, options = {}) {
  const inputs = Object.entries(files).map(([name, contents]) => {
    const bytes = Buffer.from(contents);
    return readFile({ name, size: bytes.length, bytes: async () => bytes });
  });
  return convert(await Promise.all(inputs), { ...host, ...options });
}

export const convertAll = (...documents) =>
  convertFiles(Object.fromEntries(documents.map((document, index) => [`${index}.json`, JSON.stringify(document)])));

/** The one document that another becomes, with its items by name and the codes in its report. */
export async function convertOne(old) {
  const { documents, report } = await convertAll(old);
  if (documents.length !== 1) throw new Error(JSON.stringify(report));
  const item = (name) => documents[0].items.find((each) => each.name === name)?.system;
  return { ...documents[0], item, report, codes: report.map(({ code }) => code) };
}
