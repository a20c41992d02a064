import { z } from "zod";
import type { FieldPath } from "../fault.ts";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** The JSON Schema of what an author writes, from the definition that validates it. */
export const jsonSchemaOf = (schema: z.ZodType): JsonSchema =>
  z.toJSONSchema(schema, { target: "draft-7", io: "input", unrepresentable: "any" });

const isSchema = (value: unknown): value is JsonSchema => typeof value === "object" && value !== null;

const formsOf = (schema: JsonSchema): JsonSchema[] => (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];

const childOf = (schema: JsonSchema, step: PropertyKey): unknown =>
  typeof step === "number" ? schema.items : (schema.properties?.[String(step)] ?? schema.additionalProperties);

const converted = new WeakMap<z.ZodType, JsonSchema>();

/** The forms that a value may take at a place in an entry. */
export function formsAt(schema: z.ZodType, at: FieldPath): JsonSchema[] {
  const whole = converted.get(schema) ?? jsonSchemaOf(schema);
  converted.set(schema, whole);
  let forms = formsOf(whole);
  for (const step of at)
    forms = forms
      .map((form) => childOf(form, step))
      .filter(isSchema)
      .flatMap(formsOf);
  return forms;
}

/** The names of the fields that are allowed at a place in an entry. */
export function fieldsAt(schema: z.ZodType, at: FieldPath): string[] {
  const forms = formsAt(schema, at);
  const names = forms.flatMap(({ properties = {}, propertyNames }) => [
    ...Object.keys(properties),
    ...(isSchema(propertyNames) ? (propertyNames.enum ?? []).map(String) : []),
  ]);
  return [...new Set(names)];
}
