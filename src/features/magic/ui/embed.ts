import { findCrucible, type TableListing } from "../../../data/tables.ts";
import { loadTable, wordOf } from "../../../operations/tables/drawing.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM_ID } from "../../../platform/system.ts";
import { carryStyles } from "../../../ui/windows/own-styles.ts";
import css from "./embed.scss?inline";

/** Only spans, since an embed usually stands inside a paragraph. */
function span(className: string, ...content: (string | HTMLElement)[]): HTMLElement {
  const element = Object.assign(document.createElement("span"), { className });
  element.append(...content);
  return element;
}

async function wordsOf({ uuid, label, flags }: TableListing): Promise<HTMLElement[]> {
  const results = (await loadTable(uuid, label)).results.contents.sort(
    (a, b) => Number(a.range[0]) - Number(b.range[0]),
  );
  const words = results.map((result) => span("gw-word", wordOf(result).text));
  return [span("gw-caption", label), span(flags.d66 ? "gw-words d66" : "gw-words", ...words)];
}

/** A crucible's words under the link that rolls it. If there is no such crucible, the link says so when it is pressed. */
export async function embedCrucible(key: string, link: (label: string) => HTMLElement): Promise<HTMLElement> {
  const crucible = await findCrucible(key);
  if (!crucible) return link(key);
  const tables = await Promise.all(crucible.tables.map(wordsOf));
  const embed = span(`${SYSTEM_ID} gw-embed`, link(t("Crucible.roll", { name: crucible.name })), ...tables.flat());
  carryStyles(embed, css);
  return embed;
}
