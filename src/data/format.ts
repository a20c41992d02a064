/**
 * Brings documents up to today's format as they are read, from the world, a pack or an export alike. It cannot wait any
 * longer than that, because Foundry then drops every key that today's models lack. Nothing is saved here.
 */
import { type Fields, FIRST_FORMAT, FORMAT, migrate, type StoredData } from "../convert/migrations/index.ts";
import { SYSTEM_ID } from "../platform/system.ts";

export const FORMATTED_DOCUMENTS = ["Actor", "Item", "ChatMessage"] as const;

export interface Source {
  _id?: string | null;
  type?: string;
  system?: Fields;
  flags?: { [SYSTEM_ID]?: Fields };
  items?: Source[];
}

interface DocumentClass {
  new (...args: never[]): object;
  migrateData(source: Source, ...rest: unknown[]): Source;
}

/** The ids of the documents that were read in an older format. */
export const migratedIds = new Set<string>();

/** The format in which the world was last saved as a whole. */
export const worldFormat = (): number => game.settings.get(SYSTEM_ID, "format");

export function formatOf(source: { flags?: unknown }): number | undefined {
  const format = (source as Source).flags?.[SYSTEM_ID]?.format;
  return typeof format === "number" && Number.isInteger(format) && format >= FIRST_FORMAT ? format : undefined;
}

/** A plain chat message, say, holds none of the system's data, and so has no format. */
export const hasModel = (documentName: StoredData["documentName"], type = ""): boolean =>
  Object.hasOwn(CONFIG[documentName].dataModels, type);

/** A document whose migration fails keeps its old format, by which it is known and left as it was stored. */
function migrateSource(documentName: StoredData["documentName"], source: Source, unstamped: number): void {
  const from = formatOf(source) ?? unstamped;
  if (Array.isArray(source.items)) for (const item of source.items) migrateSource("Item", item, from);
  if (from >= FORMAT || !source.type || !hasModel(documentName, source.type)) return;
  const { type, system = {}, flags: { [SYSTEM_ID]: flags = {} } = {} } = source;
  if (source._id) migratedIds.add(source._id);
  try {
    const migrated = migrate({ documentName, type, system, flags }, from);
    Object.assign(source, { system: migrated.system, flags: { ...source.flags, [SYSTEM_ID]: migrated.flags } });
  } catch (error) {
    console.error(error);
    source.flags = { ...source.flags, [SYSTEM_ID]: { ...flags, format: from } };
  }
}

/** Call it once the document classes have been chosen, since it extends them. */
export function registerFormat(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: FIRST_FORMAT });

  for (const documentName of FORMATTED_DOCUMENTS) {
    const config = CONFIG[documentName] as unknown as { documentClass: DocumentClass };
    const Base = config.documentClass;
    class Migrating extends Base {
      static override migrateData(source: Source, ...rest: unknown[]): Source {
        // Without a stamp, what loads with the world is as old as the world. Anything later is an update, or newly written.
        migrateSource(documentName, source, (game.ready as boolean) ? FORMAT : worldFormat());
        return super.migrateData(source, ...rest);
      }
    }
    config.documentClass = Object.defineProperty(Migrating, "name", { value: Base.name });
  }
}
