import { z } from "zod";
import { type AdventureContents, IMPORT_CLASS, type ItemReference } from "../../../src/convert/adventure.ts";
import { keyed } from "../../../src/convert/documents/index.ts";
import { MAX_LEVEL, xpForLevel } from "../../../src/rules/character/level.ts";
import { STATS } from "../../../src/rules/character/stats.ts";
import type { FieldPath } from "../fault.ts";
import { idFor } from "../keys.ts";
import { SYSTEM_ID } from "../package.ts";
import { suggest } from "../suggest.ts";
import { journal, journalSchema } from "./journal.ts";
import { describedFields, type EntryContext, GMS_ONLY, key, type Kind, line } from "./kind.ts";

const INCLUDABLE = ["challenge", "encounter", "faction", "kit", "map", "monster", "arcana", "treasure"];
const FRIENDLY = 1;

const phrase = line.default("");
const named = { name: line, icon: describedFields.icon };
const twoAndNot = z.strictObject({ first: line, second: line, not: line }).optional();
const stat = z.int().min(1).max(10);

const party = z.strictObject({ ...named, theme: phrase, setting: phrase, concepts: twoAndNot, arc: phrase });

const character = z.strictObject({
  ...named,
  level: z.int().min(1).max(MAX_LEVEL).default(1),
  path: key,
  talents: z.record(key, z.record(z.string(), z.array(line))).describe("Each talent's key, with its choices or {}."),
  backgrounds: z.array(key).default([]),
  stats: z.strictObject({ brawn: stat, agility: stat, wits: stat, presence: stat }),
  features: phrase,
  weapon: z.strictObject({ name: line, first: line, second: line }).optional(),
  traits: twoAndNot,
  desires: twoAndNot,
  arcs: z.array(line).default([]),
  bonds: z.record(line, line).default({}).describe("Each other character's name, with the bond to them."),
});

const schema = journalSchema.extend({
  includes: z
    .array(
      line.regex(new RegExp(`^(${INCLUDABLE.join("|")}):`), `Write kind:key. The kinds are ${INCLUDABLE.join(", ")}.`),
    )
    .default([])
    .describe("The entries that are imported with it, such as monster:toll-giant."),
  party: party.optional(),
  characters: z.array(character).default([]),
});

type AdventureEntry = z.infer<typeof schema>;
type ReadyActor = AdventureContents["actors"][number];

const uuidOf = (context: EntryContext, kind: string, wanted: string, at: FieldPath): string =>
  context.catalog.find(kind, context.refer(kind, wanted, at))?.uuid ?? "";

/** It is the same in every edition, so that a world which has switched does not import its characters again. */
const actorId = ({ key }: EntryContext, name: string): string => idFor("adventure", `${key}#actor#${name}`);

function actorOf(type: string, { name, icon }: { name: string; icon: string }, context: EntryContext, at: FieldPath) {
  const img = context.picture(icon, [...at, "icon"]);
  const prototypeToken = {
    name,
    texture: { src: img },
    actorLink: true,
    disposition: FRIENDLY,
    sight: { enabled: true },
  };
  return { _id: actorId(context, type === "party" ? "" : name), type, name, img, prototypeToken };
}

function characterOf(
  entry: z.infer<typeof character>,
  index: number,
  names: string[],
  context: EntryContext,
): ReadyActor {
  const at = ["characters", index];
  if (names.indexOf(entry.name) < index)
    context.report({ at: [...at, "name"], message: `Two characters are called "${entry.name}".`, fix: "Rename one." });
  const bonds = Object.entries(entry.bonds).map(([name, text]) => {
    const message = `No character here is called "${name}".`;
    if (!names.includes(name)) context.report({ at: [...at, "bonds", name], message, fix: suggest(name, names) });
    return { name, text, actor: `Actor.${actorId(context, name)}` };
  });
  const items: ItemReference[] = [
    { uuid: uuidOf(context, "path", entry.path, [...at, "path"]) },
    ...Object.entries(entry.talents).map(([talent, choices]) => ({
      uuid: uuidOf(context, "talent", talent, [...at, "talents", talent]),
      choices,
    })),
    ...[...new Set(entry.backgrounds)].map((background, place) => ({
      uuid: uuidOf(context, "background", background, [...at, "backgrounds", place]),
    })),
  ];
  const { features, weapon, traits, desires } = entry;
  const system = {
    ...{ features, weapon, traits, desires },
    xp: xpForLevel(entry.level),
    stats: Object.fromEntries(STATS.map((each) => [each, { value: entry.stats[each] }])),
    arcs: keyed(entry.arcs.map((text) => ({ text }))),
    bonds: keyed(bonds),
  };
  return { ...actorOf("character", entry, context, at), system, items };
}

function contentsOf({ party, characters, includes }: AdventureEntry, context: EntryContext): AdventureContents {
  const names = characters.map(({ name }) => name);
  const actors = characters.map((entry, index) => characterOf(entry, index, names, context));
  if (party) {
    const { theme, setting, concepts, arc } = party;
    const members = Object.fromEntries(actors.map(({ _id }, sort) => [_id, { isMember: true, sort }]));
    const system = { theme, setting, concepts, arc, members };
    actors.push({ ...actorOf("party", party, context, ["party"]), system, items: [] });
  }
  const uuids = includes.map((written, index) => {
    const [kind = "", wanted = ""] = written.split(/:\s*/);
    return uuidOf(context, kind, wanted, ["includes", index]);
  });
  return { actors, includes: [...new Set(uuids)] };
}

/** A journal, with a link at its top that imports it and all that its flags list. */
export const adventure: Kind<AdventureEntry> = {
  name: "adventure",
  pack: { name: "adventures", label: "Adventures", type: "JournalEntry", ownership: GMS_ONLY },
  schema,
  defines: (entry, own) => journal.defines?.(entry, own) ?? [],
  toDocuments(entry, context) {
    const uuid = context.catalog.find("adventure", context.key)?.uuid ?? "";
    const link = `<p class="${IMPORT_CLASS}">@Adventure[${uuid}]{Import this adventure}</p>\n\n`;
    const pages = entry.pages.map((page, index) => (index === 0 ? { ...page, text: link + page.text } : page));
    const flags = { [SYSTEM_ID]: { key: context.key, adventure: contentsOf(entry, context) } };
    return journal.toDocuments({ ...entry, pages }, context).map((draft) => ({ ...draft, flags }));
  },
};
