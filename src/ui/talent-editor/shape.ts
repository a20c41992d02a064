/** The vocabulary's schema, read as the kinds of control that write it, so that the editor cannot drift from it. */
import type * as z from "zod/mini";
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

type Schema = z.core.$ZodType;

interface Limit {
  check: string;
  value?: number;
  minimum?: number;
}

const definitionOf = (schema: Schema) => (schema as z.core.$ZodTypes)._zod.def;

function fieldOf(schema: Schema, place: Place): Field {
  const definition = definitionOf(schema);
  const isOptional = definition.type === "optional";
  return { isOptional, shape: shapeOf(isOptional ? definition.innerType : schema, place) };
}

/** Each word of a union is an option of its own, and an object in one goes by its first field. */
function optionsOf(schema: Schema, place: Place): Shape[] {
  const definition = definitionOf(schema);
  const name = definition.type === "object" ? (Object.keys(definition.shape)[0] ?? "") : place.name;
  const shape = shapeOf(schema, { ...place, name });
  return shape.kind === "word" ? shape.words.map((word) => ({ ...place, kind: "fixed", word })) : [shape];
}

export function shapeOf(schema: Schema, place: Place): Shape {
  const definition = definitionOf(schema);
  const within = (name: string): Place => ({ within: place.name, name });
  const limit = (check: string): number | undefined =>
    definition.checks
      ?.map(({ _zod }): Limit => _zod.def)
      .flatMap((each) => (each.check === check ? (each.value ?? each.minimum ?? []) : []))[0];

  switch (definition.type) {
    case "string":
      return { ...place, kind: schema === keySchema ? "key" : "text" };
    case "boolean":
      return { ...place, kind: "flag" };
    case "number":
      return { ...place, kind: "number", min: limit("greater_than") ?? 0, max: limit("less_than") ?? Infinity };
    case "enum":
      return { ...place, kind: "word", words: Object.values(definition.entries).map(String) };
    case "literal":
      return { ...place, kind: "word", words: definition.values.map(String) };
    case "array": {
      const entry = shapeOf(definition.element, place);
      if (entry.kind === "word") return { ...entry, kind: "words" };
      return { ...place, kind: "list", entry, mayBeEmpty: !limit("min_length") };
    }
    case "object": {
      const fields = Object.entries(definition.shape).map(([name, field]) => fieldOf(field, within(name)));
      return { ...place, kind: "group", fields };
    }
    case "union":
      return { ...place, kind: "either", options: definition.options.flatMap((option) => optionsOf(option, place)) };
    case "record": {
      const keys = shapeOf(definition.keyType, place);
      if (keys.kind !== "word") return { ...place, kind: "entries", entry: shapeOf(definition.valueType, place) };
      const fields = keys.words.map((name) => ({
        isOptional: true,
        shape: shapeOf(definition.valueType, within(name)),
      }));
      return { ...place, kind: "group", fields };
    }
    default:
      throw new Error(`The talent editor has no control for a schema of type "${definition.type}".`);
  }
}

export const RULES_SHAPE = shapeOf(talentRulesSchema, { within: "item", name: "rules" });

/** A part that may hold nothing is always on the form, and is left out of the rules while it is empty. */
export function isSection(shape: Shape): boolean {
  if (shape.kind === "group") return shape.fields.every(({ isOptional }) => isOptional);
  return shape.kind === "entries" || (shape.kind === "list" && shape.mayBeEmpty);
}
