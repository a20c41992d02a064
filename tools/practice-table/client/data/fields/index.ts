/** The classes of `foundry.data.fields`. */
export { ColorField } from "./color-field.ts";
export { ArrayField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export { DataField } from "./data-field.ts";
export {
  BooleanField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  HTMLField,
  JSONField,
  NumberField,
  ObjectField,
  StringField,
} from "./simple-fields.ts";
