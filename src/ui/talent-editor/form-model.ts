/** A talent's rules while they are being edited. Whatever the vocabulary has no control for is kept as it was. */
import { isRecord } from "../../rules/json.ts";
import { isSection, RULES_SHAPE, type Shape, type ShapeOf } from "./shape.ts";

export type Value = string | number | boolean | string[];

export interface Entry {
  /** While this is blank, the key is made from the entry's label. */
  key: string;
  node: FormNode;
  isOpen: boolean;
}

export type FormNode =
  | { kind: "value"; shape: Shape; value: Value }
  | { kind: "unreadable"; value: unknown }
  | { kind: "list"; shape: ShapeOf<"list">; items: FormNode[] }
  | { kind: "entries"; shape: ShapeOf<"entries">; entries: Entry[] }
  | { kind: "group"; shape: ShapeOf<"group">; fields: Map<string, FormNode> }
  | { kind: "either"; shape: ShapeOf<"either">; chosen: number; node: FormNode };
export type NodeOf<Kind extends FormNode["kind"]> = Extract<FormNode, { kind: Kind }>;

/** Whether the shape's control can show the value. Whether the value is sound is for the engine to say. */
function fits(shape: Shape, value: unknown): boolean {
  switch (shape.kind) {
    case "text":
    case "key":
      return typeof value === "string";
    case "flag":
      return typeof value === "boolean";
    case "number":
      return typeof value === "number";
    case "fixed":
      return value === shape.word;
    case "word":
      return shape.words.includes(value as string);
    case "words":
      return Array.isArray(value) && value.every((word: string) => shape.words.includes(word));
    case "list":
      return Array.isArray(value);
    case "entries":
    case "group":
      return isRecord(value);
    case "either":
      return optionFor(shape, value) >= 0;
  }
}

/** Objects are told apart by their first field. */
const optionFor = ({ options }: ShapeOf<"either">, value: unknown): number =>
  options.findIndex((option) => fits(option, value) && (option.kind !== "group" || option.name in (value as object)));

function blankValue(shape: Shape): unknown {
  switch (shape.kind) {
    case "text":
    case "key":
      return "";
    case "flag":
      return true;
    case "number":
      return Math.max(1, shape.min);
    case "fixed":
      return shape.word;
    case "word":
      return shape.words[0];
    case "words":
      return [];
    case "list":
      return shape.mayBeEmpty ? [] : [blankValue(shape.entry)];
    case "entries":
      return {};
    case "group":
      return Object.fromEntries(
        shape.fields.flatMap((field) => (field.isOptional ? [] : [[field.shape.name, blankValue(field.shape)]])),
      );
    case "either":
      return blankValue(shape.options.find(({ kind }) => kind !== "fixed") ?? shape);
  }
}

export const blankNode = (shape: Shape): FormNode => toForm(blankValue(shape), shape);

export function toForm(value: unknown, shape: Shape = RULES_SHAPE): FormNode {
  if (!fits(shape, value)) return { kind: "unreadable", value };
  switch (shape.kind) {
    case "list":
      return { kind: "list", shape, items: (value as unknown[]).map((item) => toForm(item, shape.entry)) };
    case "entries": {
      const stored = Object.entries(value as object);
      const entries = stored.map(([key, entry]) => ({ key, node: toForm(entry, shape.entry), isOpen: false }));
      return { kind: "entries", shape, entries };
    }
    case "group":
      return { kind: "group", shape, fields: fieldsOf(value as Record<string, unknown>, shape) };
    case "either": {
      const chosen = optionFor(shape, value);
      return { kind: "either", shape, chosen, node: toForm(value, shape.options[chosen]) };
    }
    default:
      return { kind: "value", shape, value: structuredClone(value) as Value };
  }
}

function fieldsOf(stored: Record<string, unknown>, group: ShapeOf<"group">): Map<string, FormNode> {
  const fields = new Map<string, FormNode>();
  for (const { shape, isOptional } of group.fields) {
    if (stored[shape.name] !== undefined) fields.set(shape.name, toForm(stored[shape.name], shape));
    else if (!isOptional || isSection(shape)) fields.set(shape.name, blankNode(shape));
  }
  for (const [name, value] of Object.entries(stored))
    if (!fields.has(name) && value !== undefined) fields.set(name, { kind: "unreadable", value });
  return fields;
}

export const isEmptySection = (node: FormNode): boolean =>
  node.kind !== "unreadable" && isSection(node.shape) && Object.keys(fromForm(node) as object).length === 0;

export function fromForm(node: FormNode): unknown {
  switch (node.kind) {
    case "list":
      return node.items.map(fromForm);
    case "entries":
      return Object.fromEntries(keyed(node).map(([key, entry]) => [key, fromForm(entry.node)]));
    case "group":
      return Object.fromEntries(
        [...node.fields].flatMap(([name, field]) => (isEmptySection(field) ? [] : [[name, fromForm(field)]])),
      );
    case "either":
      return fromForm(node.node);
    default:
      return structuredClone(node.value);
  }
}

export function labelOf({ node }: Entry): string {
  const label = node.kind === "group" ? node.fields.get("label") : undefined;
  return label?.kind === "value" ? String(label.value) : "";
}

const keyFrom = (label: string): string =>
  label
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z0-9\s-]/g, "")
    .trim()
    .replace(/\s+/g, "-")
    .replace(/^[^a-z]+/, "");

/** Each entry with its key. A key that is taken gains a number, so that no entry replaces another. */
export function keyed({ entries, shape }: NodeOf<"entries">): [string, Entry][] {
  const taken = new Set(entries.map(({ key }) => key));
  return entries.map((entry, index) => {
    if (entry.key && entries.findIndex(({ key }) => key === entry.key) === index) return [entry.key, entry];
    const wanted = entry.key || keyFrom(labelOf(entry)) || shape.name;
    let key = wanted;
    for (let count = 2; taken.has(key); count++) key = `${wanted}-${count}`;
    taken.add(key);
    return [key, entry];
  });
}

/** The trackers, choices, grants or offers of a whole form. */
export function partOf(form: FormNode, name: string): FormNode | undefined {
  return form.kind === "group" ? form.fields.get(name) : undefined;
}

export function entriesOf(form: FormNode, name: string): [string, Entry][] {
  const part = partOf(form, name);
  return part?.kind === "entries" ? keyed(part) : [];
}
