/** What the server does to a record, or to changes to one, before it stores them. No system code runs here. */
import { CORE_TYPES, EMBEDDED_FIELDS } from "../shared/constants.ts";
import { asData, asRecords, type Data, isId } from "../shared/objects.ts";
import { isGM, type Member } from "../shared/permissions.ts";
import { findSubtype, type Package } from "./packages.ts";
import { CORE_HTML_FIELDS, placesOf, sanitizeFields } from "./sanitize.ts";

export interface Host {
  version: string;
  /** The system, and then the modules. */
  packages: [Package, ...Package[]];
}

/** Enforces the manifest on the data, in place. */
export function admit(host: Host, documentName: string, type: unknown, data: Data): void {
  const subtype = findSubtype(host.packages, documentName, type);
  if (CORE_TYPES[documentName]?.includes(String(type)) === false && !subtype) {
    throw new Error(`"${String(type)}" is not a valid type for the ${documentName} Document class`);
  }
  const declared = (subtype?.htmlFields ?? []).map((path) => `system.${path}`);
  sanitizeFields(data, [...(CORE_HTML_FIELDS[documentName] ?? []), ...declared]);
  for (const [name, field] of Object.entries(EMBEDDED_FIELDS[documentName] ?? {})) {
    for (const child of asRecords(data[field] ?? data[`==${field}`])) {
      if (!isId(child._id)) throw new Error(`An embedded ${name} needs a valid _id`);
      admit(host, name, child.type, child);
    }
  }
}

export function writesGmOnlyField(
  host: Host,
  user: Member,
  documentName: string,
  type: unknown,
  changes: Data,
): boolean {
  const paths = isGM(user) ? [] : (findSubtype(host.packages, documentName, type)?.gmOnlyFields ?? []);
  return paths.some((path) => placesOf(changes, ["system", ...path.split(".")]).length > 0);
}

export function modificationStats(user: Member): Data {
  return { modifiedTime: Date.now(), lastModifiedBy: user.id };
}

export function creationStats({ version, packages: [{ manifest }] }: Host, user: Member, record: Data): Data {
  return {
    compendiumSource: null,
    duplicateSource: null,
    ...asData(record._stats),
    coreVersion: version,
    systemId: manifest.id,
    systemVersion: manifest.version,
    createdTime: Date.now(),
    ...modificationStats(user),
  };
}
