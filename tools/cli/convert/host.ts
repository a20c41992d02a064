import { readFileSync } from "node:fs";
import { join } from "node:path";
import sanitize from "sanitize-html";
import { CONTENT_PACKS, type Host, type OurItem } from "../../../src/convert/importing/index.ts";
import type { EditionId } from "../../../src/rules/editions.ts";
import { readPack } from "../../packs/index.ts";
import { idFor } from "../../packs/keys.ts";
import { SYSTEM_ID } from "../../packs/package.ts";
import { sanitizeWithinLimit } from "../../packs/sanitize.ts";
import { valueAt } from "../../packs/source/issues.ts";
import { builtSystemDir } from "../this-package.ts";

/** What Foundry's text editor writes, with its secret sections. */
const EDITORS_HTML: sanitize.IOptions = {
  allowedTags: [...sanitize.defaults.allowedTags, "img", "del", "ins", "details", "summary"],
  allowedAttributes: {
    a: ["href"],
    img: ["src", "alt", "width", "height"],
    ol: ["start"],
    section: ["id"],
    details: ["open"],
    "*": ["class", "style", "title", "colspan", "rowspan", "data-tooltip", "data-colwidth"],
  },
  allowedSchemesByTag: { img: ["http", "https", "data"] },
};

async function itemsIn(pack: string): Promise<OurItem[]> {
  const records = await readPack(join(builtSystemDir(), "packs", pack));
  return records.flatMap((record) =>
    record.system
      ? ({ ...record, uuid: `Compendium.${SYSTEM_ID}.${pack}.Item.${record._id}` } as unknown as OurItem)
      : [],
  );
}

/** The importer's surroundings, from the built system. */
export async function commandLineHost(slowXp: boolean, edition?: EditionId): Promise<Host> {
  const strings: unknown = JSON.parse(readFileSync(join(builtSystemDir(), "lang", "en.json"), "utf8"));
  return {
    say: (phrase, values) =>
      (valueAt(strings, ["GWC", "Import", ...phrase.split(".")]) as string).replace(/{(\w+)}/g, (whole, name: string) =>
        String(values[name] ?? whole),
      ),
    sanitize: (html) => sanitizeWithinLimit(html, EDITORS_HTML),
    deriveId: (text) => idFor("import", text),
    content: (await Promise.all(CONTENT_PACKS.map(itemsIn))).flat(),
    slowXp,
    edition,
  };
}
