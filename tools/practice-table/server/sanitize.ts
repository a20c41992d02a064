import sanitizeHtml from "sanitize-html";
import { readKey } from "../shared/changes.ts";
import type { Data } from "../shared/objects.ts";

const words = (list: string): string[] => list.split(/\s+/);

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
    summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u
    s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button
    datalist fieldset legend meter optgroup progress textarea output figure figcaption caption img video map area track
    picture source audio`),
  allowedAttributes: {
    "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang"),
    a: words("href name target rel"),
    button: words("disabled name type value"),
    details: ["open"],
    img: words("height src width sizes srcset alt"),
    input: words("checked disabled name value placeholder type max min readonly step required"),
    label: ["for"],
    ol: words("reversed start type"),
    option: words("disabled selected label value"),
    select: words("name disabled multiple size required"),
    td: words("colspan headers rowspan"),
    th: words("abbr colspan headers rowspan scope"),
  },
  allowedSchemes: ["http", "https", "data", "mailto"],
};

/** The HTML fields that documents have whatever their subtype. */
export const CORE_HTML_FIELDS: Record<string, string[] | undefined> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  Folder: ["description"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Every place in a record, or in changes to one, that a path reaches. `*` stands for any key or index. */
export function placesOf(holder: unknown, [step, ...rest]: string[]): [holder: Data, key: string][] {
  if (typeof holder !== "object" || holder === null) return [];
  const keys = Object.keys(holder).filter((key) => step === "*" || readKey(key).name === step);
  return keys.flatMap((key) => (rest.length > 0 ? placesOf((holder as Data)[key], rest) : [[holder as Data, key]]));
}

export function sanitizeFields(data: Data, paths: string[]): void {
  for (const [holder, key] of paths.flatMap((path) => placesOf(data, path.split(".")))) {
    const html = holder[key];
    if (typeof html === "string") holder[key] = sanitizeHtml(html, OPTIONS);
  }
}
