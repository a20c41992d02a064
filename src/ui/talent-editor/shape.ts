/** The vocabulary's schema, read as the kinds of control that write it, so that the editor cannot drift from it. */
import type * as v from "valibot";
import { keySchema, talentRulesSchema } from "../../rules/talents/schema.ts";

/** A field's name, and that of the field or effect that holds it. Its strings are found by these. */
export interface Place {
  within: string;
  name: string;
}

export type Shape = Place &
  (
    | { kind: "text" | "key" | "flag" }
    | { kind: "number"; min: number; max: number }
    | { kind: "fixed"; word: string }
    | { kind: "word" | "words"; words: string[] }
    | { kind: "list"; entry: Shape; mayBeEmpty: boolean }
    | { kind: "entries"; entry: Shape }
    | { kind: "group"; fields: Field[] }
    | { kind: "either"; options: Shape[] }
  );
export type ShapeOf<Kind extends Shape["kind"]> = Shape & { kind: Kind };

export interface Field {
  shape: Shape;
  isOptional: boolean;
}

type Schema = v.GenericSchema;

/** The kinds of schema that a vocabulary is written in. */
type Definition = (
  | { type: "string" | "boolean" | "number" }
  | { type: "picklist"; options: readonly unknown[] }
  | { type: "literal"; literal: unknown }
  | { type: "optional"; wrapped: Schema }
  | { type: "array"; item: Schema }
  | { type: "strict_object"; entries: Record<string, Schema> }
  | { type: "union"; options: Schema[] }
  | { type: "record"; value: Schema }
) & { pipe?: { type: string; requirement?: number }[] };

const definitionOf = (schema: Schema) => schema as unknown as Definition;

function fieldOf(schema: Schema, place: Place): Field {
  const definition = definitionOf(schema);
  const isOptional = definition.type === "optional";
  return { isOptional, shape: shapeOf(isOptional ? definition.wrapped : schema, place) };
}

/** Each word of a union is an option of its own, and an object in one goes by its first field. */
function optionsOf(schema: Schema, place: Place): Shape[] {
  const definition = definitionOf(schema);
  const name = definition.type === "strict_object" ? (Object.keys(definition.entries)[0] ?? "") : place.name;
  const shape = shapeOf(schema, { ...place, name });
  return shape.kind === "word" ? shape.words.map((word) => ({ ...place, kind: "fixed", word })) : [shape];
}

export function shapeOf(schema: Schema, place: Place): Shape {
  const definition = definitionOf(schema);
  const within = (name: string): Place => ({ within: place.name, name });
  const limit = (check: string): number | undefined => definition.pipe?.find(({ type }) => type === check)?.requirement;

  switch (definition.type) {
    case "string":
      return { ...place, kind: schema === keySchema ? "key" : "text" };
    case "boolean":
      return { ...place, kind: "flag" };
    case "number":
      return { ...place, kind: "number", min: limit("min_value") ?? 0, max: limit("max_value") ?? Infinity };
    case "picklist":
      return { ...place, kind: "word", words: definition.options.map(String) };
    case "literal":
      return { ...place, kind: "word", words: [String(definition.literal)] };
    case "array": {
      const entry = shapeOf(definition.item, place);
      if (entry.kind === "word") return { ...entry, kind: "words" };
      return { ...place, kind: "list", entry, mayBeEmpty: !limit("min_length") };
    }
    case "strict_object": {
      const fields = Object.entries(definition.entries).map(([name, field]) => fieldOf(field, within(name)));
      return { ...place, kind: "group", fields };
    }
    case "union":
      return { ...place, kind: "either", options: definition.options.flatMap((option) => optionsOf(option, place)) };
    case "record":
      return { ...place, kind: "entries", entry: shapeOf(definition.value, place) };
    default:
      throw new Error(`The talent editor has no control for a schema of type "${schema.type}".`);
  }
}

export const RULES_SHAPE = shapeOf(talentRulesSchema, { within: "item", name: "rules" });

/** A part that may hold nothing is always on the form, and is left out of the rules while it is empty. */
export function isSection(shape: Shape): boolean {
  if (shape.kind === "group") return shape.fields.every(({ isOptional }) => isOptional);
  return shape.kind === "entries" || (shape.kind === "list" && shape.mayBeEmpty);
}
