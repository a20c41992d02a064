import { game } from "../game/game.ts";
import type { DataModel } from "./data-model.ts";
import { ArrayField, type DataField, SchemaField, TypedObjectField } from "./fields/index.ts";

function localizeField(field: DataField, keys: string[]): void {
  for (const property of ["label", "hint"] as const) {
    const key = keys.map((prefix) => `${prefix}.${property}`).findLast((candidate) => game.i18n.has(candidate));
    if (key) field[property] = game.i18n.localize(key);
  }
  const hasElement = field instanceof ArrayField || field instanceof TypedObjectField;
  const members = field instanceof SchemaField ? field.values() : hasElement ? [field.element] : [];
  for (const member of members) {
    localizeField(
      member,
      keys.map((prefix) => `${prefix}.${member.name ?? ""}`),
    );
  }
}

/** Gives a model's fields the labels and hints under `<prefix>.FIELDS`, for each of its `LOCALIZATION_PREFIXES`. */
export function localizeModel(Model: typeof DataModel): void {
  const keys = Model.LOCALIZATION_PREFIXES.map((prefix) => `${prefix}.FIELDS`);
  localizeField(Model.schema, keys);
}
