/** The old system's rich text, and the places where text with no field of its own is kept. */
import { readShorthand } from "../../dice-shorthand.ts";
import { htmlToText, textToHtml } from "../../documents/index.ts";
import type { Context } from "../context.ts";
import { idIn } from "../documents.ts";
import { type Fields, fieldsOf, lineOf, textOf, textsWithin } from "../values.ts";
import { ourTalentWithId } from "./match-talent.ts";

const LINK = /@(UUID|CRUCIBLE|Embed)\[([^[\]]*)\](?:\{([^{}]*)\})?/g;
/** The brackets of `@Embed` hold options too. Its uuid is the word with dots, which may follow `uuid=`. */
const EMBEDDED_UUID = /(?<=^|\s|\buuid=["']?)[\w-]*(?:\.[\w-]+)+/;
const INLINE_ROLL = /\[\[(?:\/[a-z]+ )?([^[\]]*)\]\]/g;

/** A link within a document, or into another package's compendium. */
const STILL_VALID = /^(\.|Compendium\.(?!grimwild(-ce|-action)?\.))/;

function relinked(uuid: string, context: Context): string | undefined {
  const [, id = "", within = ""] = /(?:^|\.)(?:Actor|Item|RollTable)\.(\w{16})(.*)$/.exec(uuid) ?? [];
  const imported = context.others.uuidOf(id);
  if (imported) return imported + within;
  if (STILL_VALID.test(uuid)) return uuid;
  return uuid.startsWith("Compendium.grimwild.talents.") ? ourTalentWithId(idIn(uuid), context)?.uuid : undefined;
}

export function richText(value: unknown, context: Context): string {
  const html = textOf(value)
    .replace(LINK, (_, kind: string, within: string, label: string | undefined) => {
      const uuid = kind === "Embed" ? (EMBEDDED_UUID.exec(within)?.[0] ?? within) : within;
      const target = relinked(uuid, context);
      const link = target && `@${kind === "Embed" ? kind : "UUID"}[${within.replace(uuid, () => target)}]`;
      if (link) return label ? `${link}{${label}}` : link;
      context.note("linkCut", { label: label ?? uuid });
      return label ?? uuid;
    })
    .replace(INLINE_ROLL, (whole, formula: string) => (readShorthand(formula) ? `@Roll[${formula.trim()}]` : whole));
  return context.sanitized(html);
}

const paragraph = (text: string): string => textToHtml(lineOf(text));

export const headed = (heading: string, html: string, tag = "h3"): string =>
  html && paragraph(heading).replace(/^<p>(.*)<\/p>$/, `<${tag}>$1</${tag}>`) + html;

export const bullets = (lines: readonly string[]): string =>
  lines.length > 0 ? `<ul>${lines.map((line) => `<li>${paragraph(line)}</li>`).join("")}</ul>` : "";

/** A player's note on an item, for a plain field. Addresses of links and pictures are written out. */
export function playersNote(notes: unknown, context: Context): string {
  const { label, description = typeof notes === "string" ? notes : "" } = fieldsOf(notes);
  const html = richText(description, context)
    .replace(/<a [^<>]*?href="([^"]*)"[^<>]*>/g, "$&($1) ")
    .replace(/<img [^<>]*?src="([^"]*)"[^<>]*>|<\/t[dh]>/g, "$1 ");
  return [lineOf(label), htmlToText(html)].filter(Boolean).join("\n\n");
}

/** The text in fields that a fork or a module added, as lines. */
export function strayFields(system: Fields, known: readonly string[], context: Context): string[] {
  const names = Object.keys(system).filter((name) => !known.includes(name) && textsWithin(system[name]).length > 0);
  if (names.length > 0) context.note("strayFields", { names: names.sort().join(", ") });
  return names.map((name) => `${name}: ${textsWithin(system[name]).join(", ")}`);
}

export const otherDetails = (lines: readonly string[], context: Context): string =>
  headed(context.word("otherDetails"), bullets(lines));
