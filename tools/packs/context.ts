import { type LimitCode, OverLimit } from "../../src/convert/limits.ts";
import type { Catalog, Target } from "./catalog.ts";
import { type FieldPath, MOST_FAULTS } from "./fault.ts";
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

function overLimit({ code, limit }: OverLimit): [message: string, fix: string] {
  const advice: Partial<Record<LimitCode, [string, string]>> = {
    tooLarge: [`This text is over ${limit} MB.`, "Split it into pages or entries."],
    tooDeep: [`This text nests more than ${limit} deep.`, "Look for a long run of > or -, or for unclosed tags."],
    runawayAliases: [`This text's links expand to over ${limit} characters.`, "Shorten their addresses."],
  };
  return (
    advice[code] ?? [
      `This text is past its limit of ${limit} pieces, such as paragraphs, table cells and quoted lines.`,
      "Split it, fill its tables' rows, and end each quote with a blank line.",
    ]
  );
}

export function contextFor({ kind, key, entry, report }: SourceEntry, shared: Surroundings): EntryContext {
  const catalog = shared.catalog.within(entry?.editions);
  // Each miss costs a search for what was meant, and only so many are listed.
  let misses = 0;

  function find(kindName: string, wanted: string, at: FieldPath, quote?: string): Target | undefined {
    const target = catalog.find(kindName, wanted);
    if (target || misses > MOST_FAULTS || catalog.mayBeHidden(kindName, wanted)) return target;
    misses += 1;
    const kinds = KINDS.map(({ name }) => name);
    const elsewhere = shared.catalog.find(kindName, wanted)?.editions;
    if (elsewhere) {
      const message = `The ${kindName} "${wanted}" is only in the edition "${elsewhere.join()}".`;
      report({ at, quote, message, fix: `Name one of this entry's edition, or change "editions".` });
    } else if (kinds.includes(kindName)) {
      const fix = suggest(wanted, catalog.keys(kindName), `Check its spelling, or add that ${kindName}.`);
      report({ at, quote, message: `No ${kindName} has the key "${wanted}".`, fix });
    } else report({ at, quote, message: `"${kindName}" is not a kind of entry.`, fix: suggest(kindName, kinds) });
    return undefined;
  }

  function picture(written: string, at: FieldPath): string {
    if (misses > MOST_FAULTS) return "";
    const found = findPicture(written, shared.package);
    if (!("img" in found)) {
      misses += 1;
      report({ ...found, at, quote: written });
      return "";
    }
    if (found.file) shared.assets.set(...found.file);
    return found.img;
  }

  function html(markdown: string, at: FieldPath): string {
    try {
      return toHtml(markdown, {
        link: (kindName, wanted) => find(kindName, wanted, at, `(${kindName}:${wanted})`),
        picture: (written) => picture(written, at),
        removed(tag) {
          const fix = "Delete it, or write \\< to show it as text.";
          report({ at, quote: `<${tag}`, message: `The element <${tag}> is removed.`, fix, isWarning: true });
        },
      });
    } catch (error) {
      if (!(error instanceof OverLimit)) throw error;
      const [message, fix] = overLimit(error);
      const quote = markdown.split("\n", error.code === "tooDeep" ? error.line : 1).at(-1);
      report({ at, quote: quote?.trim(), message, fix });
      return "";
    }
  }

  return {
    kind: kind.name,
    key,
    html,
    report,
    picture,
    id: (other = key) => idFor(kind.name, other, entry?.editions),
    refer: (kindName, wanted, at) => find(kindName, wanted, at)?.key ?? wanted,
    catalog,
  };
}
