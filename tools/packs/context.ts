import type { Catalog, Target } from "./catalog.ts";
import type { FieldPath } from "./fault.ts";
import { type Asset, findPicture } from "./icons.ts";
import { idFor } from "./keys.ts";
import { KINDS } from "./kinds/index.ts";
import type { EntryContext } from "./kinds/kind.ts";
import { toHtml } from "./markdown.ts";
import type { ContentPackage } from "./package.ts";
import type { SourceEntry } from "./source/pack-source.ts";
import { suggest } from "./suggest.ts";

/** What all the entries of a build share. */
export interface Surroundings {
  package: ContentPackage;
  catalog: Catalog;
  /** Gathers the files that entries need, by their path in the build. */
  assets: Map<string, Asset>;
}

export function contextFor({ kind, key, report }: SourceEntry, shared: Surroundings): EntryContext {
  function find(kindName: string, wanted: string, at: FieldPath, quote?: string): Target | undefined {
    const target = shared.catalog.find(kindName, wanted);
    if (target || shared.catalog.mayBeHidden(kindName, wanted)) return target;
    const kinds = KINDS.map(({ name }) => name);
    if (kinds.includes(kindName)) {
      const fix = suggest(wanted, shared.catalog.keys(kindName), `Check its spelling, or add that ${kindName}.`);
      report({ at, quote, message: `No ${kindName} has the key "${wanted}".`, fix });
    } else report({ at, quote, message: `"${kindName}" is not a kind of entry.`, fix: suggest(kindName, kinds) });
    return undefined;
  }

  function picture(written: string, at: FieldPath): string {
    const found = findPicture(written, shared.package);
    if (!("img" in found)) {
      report({ ...found, at, quote: written });
      return "";
    }
    if (found.file) shared.assets.set(...found.file);
    return found.img;
  }

  return {
    key,
    report,
    picture,
    id: (other = key) => idFor(kind.name, other),
    html: (markdown, at) =>
      toHtml(markdown, {
        link: (kindName, wanted) => find(kindName, wanted, at, `(${kindName}:${wanted})`),
        picture: (written) => picture(written, at),
      }),
    refer: (kindName, wanted, at) => find(kindName, wanted, at)?.key ?? wanted,
    catalog: shared.catalog,
  };
}
