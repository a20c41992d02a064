/** The shapes that several of the old types share. */
import { sortValue } from "../../stored.ts";
import type { Context } from "../context.ts";
import { idIn, type ItemSource } from "../documents.ts";
import { type Fields, fieldsOf, isFields, isOn, lineOf, listOf, numberOf, rowsOf, textsWithin } from "../values.ts";

const BOXES = 2;

export const diceIn = (pool: unknown, field: string, context: Context): number =>
  context.count(isFields(pool) ? pool.diceNum : pool, field);

/** Boxes were stored one by one, ticked in any order. */
export const ticksIn = (boxes: unknown): number => Math.min(listOf(fieldsOf(boxes).steps).filter(isOn).length, BOXES);

export const itemsOf = (old: Fields): Fields[] =>
  rowsOf(old.items).sort((a, b) => (numberOf(a.sort) || 0) - (numberOf(b.sort) || 0));

export const identityOf = (
  old: Fields,
  usualPicture: string,
  context: Context,
): Omit<ItemSource, "type" | "system"> => ({
  _id: idIn(old._id) ?? context.newId(),
  name: context.name(old.name),
  img: context.picture(old.img, usualPicture),
});

/** Numbers an actor's items, and parts any two that share an id. */
export function embedded(items: readonly ItemSource[], context: Context): ItemSource[] {
  const used = new Set<string>();
  return items.map((item, index) => {
    const _id = used.has(item._id) ? context.newId() : item._id;
    used.add(_id);
    return { ...item, _id, sort: sortValue(index) };
  });
}

/** An item of a type that the old system never had, as a line of text. */
export function strayItem({ name, type, system }: Fields, context: Context): string {
  context.note("strayItem", { name: lineOf(name), type: lineOf(type) });
  return `${lineOf(name)}: ${textsWithin(system)
    .join(", ")
    .replace(/<[^<>]*>/g, " ")}`;
}

const TOKEN_NUMBERS = ["width", "height", "disposition", "displayName"];

/** The old bars named attributes that never existed, so they are left to the system's own. */
export function tokenOf(old: Fields, img: string, context: Context): Fields {
  const token = fieldsOf(old.prototypeToken);
  const numbersIn = (holder: unknown, fields: string[]): Fields =>
    Object.fromEntries(
      fields
        .map((field) => [field, numberOf(fieldsOf(holder)[field])] as const)
        .filter(([, value]) => Number.isFinite(value)),
    );
  return {
    name: lineOf(token.name) || context.name(old.name),
    actorLink: isOn(token.actorLink ?? old.type === "character"),
    ...numbersIn(token, TOKEN_NUMBERS),
    texture: {
      src: context.picture(fieldsOf(token.texture).src, img),
      ...numbersIn(token.texture, ["scaleX", "scaleY"]),
    },
    sight: { enabled: isOn(fieldsOf(token.sight).enabled), ...numbersIn(token.sight, ["range"]) },
    light: numbersIn(token.light, ["bright", "dim"]),
  };
}
