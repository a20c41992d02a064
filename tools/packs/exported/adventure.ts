/** An adventure's entry, from the journal in its compendium. A world's copy of that journal has only the pages. */
import { IMPORT_PARAGRAPH } from "../../../src/convert/adventure.ts";
import { type Fields, fieldsOf, lineOf, listOf, rowsOf, textOf } from "../../../src/convert/importing/values.ts";
import { levelFor } from "../../../src/rules/character/level.ts";
import { STATS } from "../../../src/rules/character/stats.ts";
import { flagsOf, iconOf, journal, type Reader, type ToFields } from "./fields.ts";
import { phrasesIn, sorted } from "./parts.ts";

const withoutBlanks = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => listOf(value).length > 0));

const named = ({ name, img }: Fields): Fields => ({ name: lineOf(name), icon: iconOf(textOf(img)) });

function referenceTo(uuid: unknown, reader: Reader): string[] {
  const reference = reader.reference(textOf(uuid));
  if (!reference) reader.warn(`${textOf(uuid)} is not among these files or the system's entries, and is left out.`);
  return reference ? [reference] : [];
}

function partyOf(actor: Fields): Fields {
  const { theme, setting, concepts, arc } = fieldsOf(actor.system);
  return withoutBlanks({ ...named(actor), theme, setting, concepts, arc });
}

function characterOf(actor: Fields, reader: Reader): Fields {
  const { xp, stats, features, weapon, traits, desires, arcs, bonds } = fieldsOf(actor.system);
  const items = rowsOf(actor.items).flatMap(({ uuid, choices = {} }) =>
    referenceTo(uuid, reader).map((reference) => {
      const [kind, key = ""] = reference.split(":");
      return { kind, key, choices };
    }),
  );
  const ofKind = (wanted: string) => items.filter(({ kind }) => kind === wanted);
  return withoutBlanks({
    ...named(actor),
    level: levelFor(Number(xp)),
    path: ofKind("path")[0]?.key,
    talents: Object.fromEntries(ofKind("talent").map(({ key, choices }) => [key, choices])),
    backgrounds: ofKind("background").map(({ key }) => key),
    stats: Object.fromEntries(STATS.map((stat) => [stat, fieldsOf(fieldsOf(stats)[stat]).value])),
    ...{ features, weapon, traits, desires },
    arcs: phrasesIn(arcs),
    bonds: Object.fromEntries(sorted(bonds).map(({ name, text }) => [lineOf(name), text])),
  });
}

export const adventure: ToFields = (source, reader) => {
  const { actors, includes } = fieldsOf(flagsOf(source).adventure);
  const ofType = (wanted: string): Fields[] => rowsOf(actors).filter(({ type }) => type === wanted);
  const markdown = (html: unknown): string => reader.markdown(textOf(html).replace(IMPORT_PARAGRAPH, ""));
  return {
    ...journal(source, { ...reader, markdown }),
    includes: listOf(includes).flatMap((uuid) => referenceTo(uuid, reader)),
    party: ofType("party").map(partyOf)[0],
    characters: ofType("character").map((actor) => characterOf(actor, reader)),
  };
};
