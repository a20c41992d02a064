/** Reads what the older `grimwild` system stores. That system never migrated its data, so all of this goes by shape. */
import type { Context } from "../context.ts";
import { type DocumentSource, withOrigin } from "../documents.ts";
import type { Envelope, OldType } from "../envelope.ts";
import { type Fields, fieldsOf, linesOf, rowsOf } from "../values.ts";
import { fromCharacter } from "./character.ts";
import { fromArcana, keptTalent } from "./items.ts";
import { fromChallenge, fromLinkedChallenge, fromMonster, fromQuickPools } from "./opposition.ts";
import { fromTable } from "./table.ts";

const CONVERTERS: Record<Exclude<OldType, "scene">, (old: Fields, context: Context) => DocumentSource> = {
  character: fromCharacter,
  monster: fromMonster,
  linkedChallenge: fromLinkedChallenge,
  talent: keptTalent,
  arcana: fromArcana,
  equipment: fromArcana,
  challenge: fromChallenge,
  table: fromTable,
};

const NOT_MODULES = ["core", "exportSource", "grimwild"];

function noteLeftBehind(old: Fields, context: Context): void {
  const all = [old, ...rowsOf(old.items)];
  const effects = linesOf(all.flatMap((each) => rowsOf(each.effects)).map(({ name }) => name));
  const modules = new Set(
    all.flatMap(({ flags }) => Object.keys(fieldsOf(flags))).filter((id) => !NOT_MODULES.includes(id)),
  );
  if (effects.length > 0) context.note("effects", { names: effects.join(", ") });
  if (modules.size > 0) context.note("flags", { names: [...modules].sort().join(", ") });
}

/** A document keeps its id, so that links to it still work. */
export function fromOldSystem({ source, id, origin }: Envelope, type: OldType, context: Context): DocumentSource[] {
  if (type === "scene")
    return fromQuickPools(source, context).map((pool, index) => withOrigin(pool, `${origin}.${index}.${pool.name}`));
  const made = CONVERTERS[type](source, context);
  noteLeftBehind(source, context);
  return [withOrigin({ ...made, _id: id ?? made._id }, origin)];
}
