/** Fields with the defaults that this system means, since Foundry's own allow `null` and `undefined`. */
import { MAX_DICE } from "../rules/dice/faces.ts";

import fields = foundry.data.fields;

type DataSchema = fields.DataSchema;

export type TextField = fields.StringField<{ required: true }>;
export const text = (): TextField => new fields.StringField({ required: true });

export type FlagField = fields.BooleanField;
export const flag = (initial = false): FlagField => new fields.BooleanField({ initial }) as FlagField;

export type RichTextField = fields.HTMLField;
export const richText = (): RichTextField => new fields.HTMLField();

export type CountField = fields.NumberField<{ required: true; nullable: false; initial: 0 }>;
export const count = (initial = 0, max?: number): CountField =>
  new fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    min: 0,
    max,
    initial,
  }) as unknown as CountField;

/** A whole number that may be negative. */
export const signedNumber = (limit?: number): CountField =>
  new fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    ...(limit && { min: -limit, max: limit }),
    initial: 0,
  });

export type ChoiceField<Value extends string> = fields.StringField<{ required: true }, Value, Value, Value>;

/** One of `choices`, starting at `initial`. List `""` among them to allow none. */
export const choice = <Value extends string>(choices: readonly Value[], initial: NoInfer<Value>): ChoiceField<Value> =>
  new fields.StringField({
    required: true,
    blank: choices.some((value) => value === ""),
    choices: choices.filter((value) => value !== ""),
    initial,
  }) as unknown as ChoiceField<Value>;

export const group = <Schema extends DataSchema>(schema: Schema): fields.SchemaField<Schema> =>
  new fields.SchemaField<Schema>(schema);

export const pool = (size = 0): fields.SchemaField<{ value: CountField; max: CountField }> =>
  group({ value: count(size, MAX_DICE), max: count(size, MAX_DICE) });

/** A list that is written once, whole. Anything that people edit is a `keyedList`. */
export const list = <Element extends fields.DataField.Any>(element: Element): fields.ArrayField<Element> =>
  new fields.ArrayField(element);

/** A field whose value has the given type, for shapes that the types cannot work out from a schema. */
export type FieldOf<Value> = fields.DataField<{ required: true }, Value, Value, Value>;

/** Plain JSON, which Foundry stores without looking inside. */
export const json = <Value extends object>(): FieldOf<Value> => new fields.ObjectField() as unknown as FieldOf<Value>;

type Entry<Schema extends DataSchema> = fields.SchemaField.InitializedData<Schema> & { sort: number };

/** Entries by id, each with a `sort` number, so that two people's edits to different entries merge. */
export const keyedList = <Schema extends DataSchema>(entry: Schema): FieldOf<Record<string, Entry<Schema>>> =>
  new fields.TypedObjectField(group({ ...entry, sort: count() })) as unknown as FieldOf<Record<string, Entry<Schema>>>;

/** A new entry for the keyed list at a path such as `system.arcs`. Foundry may not fill in what an update leaves out. */
export function blankEntry(document: { system: unknown }, path: string): object {
  const { schema } = document.system as { schema: fields.SchemaField.Any };
  const entries = schema.getField(path.replace(/^system\./, "")) as unknown as {
    element: { clean(value: object): object };
  };
  return entries.element.clean({});
}
