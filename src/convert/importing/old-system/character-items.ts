/** A character's path, backgrounds, talents and other items. */
import { keyFromName } from "../../key-from-name.ts";
import type { Context } from "../context.ts";
import type { ItemSource } from "../documents.ts";
import { type Fields, fieldsOf, lineOf, linesOf, rowsOf, textOf } from "../values.ts";
import { copyOf, fromArcana, importedKey, ITEM_PICTURE, keptTalent, knownTalent } from "./items.ts";
import { matchTalent } from "./match-talent.ts";
import { fromChallenge } from "./opposition.ts";
import { embedded, itemsOf, strayItem } from "./parts.ts";

interface Belongings {
  items: ItemSource[];
  /** The old wording of the talents that became ours, as HTML. */
  oldTexts: string[];
  /** Lines for what has no field of its own. */
  leftOver: string[];
}

function newItem(type: string, name: string, system: object, context: Context): ItemSource {
  return { _id: context.newId(), name, type, img: ITEM_PICTURE, system: { key: importedKey(name), ...system } };
}

/** The path was free text. Where that names none of ours, the core talent may. */
function pathOf(written: string, { items, leftOver }: Belongings, context: Context): ItemSource[] {
  const named = context.ours("path", keyFromName(written));
  if (named) return [copyOf(named)];
  const core = items.map(({ system }) => fieldsOf(system)).find((system) => system.core === true);
  const implied = context.ours("path", textOf(core?.path));
  if (implied) {
    context.note("pathGuessed", { from: written, to: implied.name });
    if (written) leftOver.push(`path: ${written}`);
    return [copyOf(implied)];
  }
  const name = written || textOf(core?.path);
  if (!name) return [];
  context.note("pathKept", { name });
  return [newItem("path", name, { core: textOf(core?.key) }, context)];
}

function backgroundsOf(system: Fields, context: Context): ItemSource[] {
  return rowsOf(system.backgrounds).flatMap(({ name, wises }) =>
    lineOf(name) || linesOf(wises).length > 0
      ? newItem("background", context.name(name), { wises: linesOf(wises) }, context)
      : [],
  );
}

export function belongingsOf(old: Fields, level: number, context: Context): Belongings {
  const found: Belongings = { items: [], oldTexts: [], leftOver: [] };
  for (const item of itemsOf(old)) {
    const match = item.type === "talent" && matchTalent(item, context);
    if (match) {
      const { item: talent, oldText } = knownTalent(item, match, level, context);
      found.items.push(talent);
      found.oldTexts.push(oldText);
    } else if (item.type === "talent") {
      context.note("talentKept", { name: context.name(item.name) });
      found.items.push(keptTalent(item, context));
    } else if (item.type === "arcana" || item.type === "equipment") found.items.push(fromArcana(item, context));
    else if (item.type === "challenge") found.items.push(fromChallenge(item, context));
    else found.leftOver.push(strayItem(item, context));
  }
  const system = fieldsOf(old.system);
  const path = pathOf(lineOf(system.path), found, context);
  return { ...found, items: embedded([...path, ...backgroundsOf(system, context), ...found.items], context) };
}
