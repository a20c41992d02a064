import type { Data } from "../../shared/objects.ts";
import { DataModel } from "./data-model.ts";
import type { SchemaField } from "./fields/container-fields.ts";

export type Verdict = Promise<boolean | undefined> | boolean | undefined;

/** The model behind a document's `system`. Each step of its life does nothing until a subclass overrides it. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  _preCreate(_data: Data, _options: Data, _user: unknown): Verdict {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Verdict {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: unknown): Verdict {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {
    // For subclasses.
  }

  _onDelete(_options: Data, _userId: string): void {
    // For subclasses.
  }
}
