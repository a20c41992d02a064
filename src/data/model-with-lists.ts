import fields = foundry.data.fields;

type Values = Record<string, unknown>;

function fillGaps(field: unknown, values: Values): void {
  if (field instanceof fields.TypedObjectField) {
    for (const entry of Object.values(values)) fillGaps(field.element, entry as Values);
  } else if (field instanceof fields.SchemaField) {
    for (const [name, member] of Object.entries(field.fields as fields.DataSchema)) {
      if (values[name] === undefined) values[name] = member.clean(undefined);
      else fillGaps(member, values[name] as Values);
    }
  }
}

/**
 * The base of every actor and item model with a keyed list. A macro can add part of an entry, and so can an edit that
 * crosses the entry's deletion. Foundry may leave the rest missing until a reload, so it is filled in here. Nothing is
 * written, which is why a sheet still stores a whole `blankEntry`.
 */
export abstract class ModelWithLists<
  Schema extends fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  override prepareBaseData(): void {
    fillGaps(this.schema, this as unknown as Values);
  }
}
