/** Reads stored values of any shape. What is absent or of the wrong kind counts as empty. */
import { normalizeText } from "../text.ts";

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** Foundry's forms sometimes store a list as an object keyed by position. */
export function listOf(value: unknown): unknown[] {
  if (typeof value === "object" && value !== null) return Object.values(value);
  return textOf(value) === "" ? [] : [value];
}

export const rowsOf = (value: unknown): Fields[] => listOf(value).map(fieldsOf);

export function textOf(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return typeof value === "string" ? normalizeText(value).trim() : "";
}

export const lineOf = (value: unknown): string => textOf(value).replace(/\s+/g, " ");

export const linesOf = (value: unknown): string[] => listOf(value).map(lineOf).filter(Boolean);

export const isOn = (value: unknown): boolean => /^(true|yes|on|1)$/i.test(textOf(value));

/** Gives `NaN` for anything that is no number. */
export const numberOf = (value: unknown): number => (textOf(value) === "" ? NaN : Number(textOf(value)));

/** Every text and number within a value, in an order that does not depend on the order of its fields. */
export function textsWithin(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(textsWithin);
  if (isFields(value))
    return Object.keys(value)
      .sort()
      .flatMap((name) => textsWithin(value[name]));
  return typeof value === "boolean" ? [] : linesOf(value);
}
