/** Reads files and says what importing them would do. It changes nothing. */
import {
  CONTENT_PACKS,
  convert,
  documentNameOf,
  type DocumentSource,
  type Host,
  type Input,
  originOf,
  type OurItem,
  readFile,
  type ReportEntry,
} from "../../convert/importing/index.ts";
import { t } from "../../platform/i18n.ts";
import { derivedId } from "../../platform/ids.ts";
import { edition, isOn } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { classOf, originsInWorld } from "./world.ts";

export interface Candidate {
  source: DocumentSource;
  isAlreadyHere: boolean;
}

export interface Preview {
  candidates: Candidate[];
  report: ReportEntry[];
}

async function itemsIn(name: string): Promise<OurItem[]> {
  const items = ((await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []) as Item.Implementation[];
  return items.map((item) => ({ ...item.toObject(), uuid: item.uuid }) as unknown as OurItem);
}

async function gameHost(): Promise<Host> {
  return {
    say: (phrase, values) => t(`Import.${phrase}`, values),
    sanitize: (html) => foundry.utils.cleanHTML(html),
    deriveId: derivedId,
    content: (await Promise.all(CONTENT_PACKS.map(itemsIn))).flat(),
    edition: edition().id,
    slowXp: isOn("slowXp"),
  };
}

/** Foundry drops an actor's invalid item without a word, so each is tried on its own first. */
function faultIn(source: DocumentSource): string | undefined {
  try {
    for (const item of source.items ?? []) new (classOf("Item"))(structuredClone(item));
    new (classOf(documentNameOf(source)))(structuredClone(source));
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

export async function previewImport(files: readonly File[], onFile: (number: number) => void): Promise<Preview> {
  const inputs: Input[] = [];
  for (const file of files) {
    onFile(inputs.length + 1);
    const bytes = async (): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
    inputs.push(await readFile({ name: file.name, size: file.size, bytes }));
  }
  const { documents, report } = convert(inputs, await gameHost());
  const origins = originsInWorld();
  const candidates = documents.flatMap((source) => {
    const reason = faultIn(source);
    if (reason === undefined) return { source, isAlreadyHere: origins.has(originOf(source)) };
    const message = t("Import.Report.invalid", { reason });
    report.push({ level: "refused", file: "", document: source.name, code: "invalid", message });
    return [];
  });
  return { candidates, report };
}
