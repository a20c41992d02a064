import { session } from "../../session.ts";
import type { Data } from "../host.ts";

interface FormDataOptions {
  disabled?: boolean;
  readonly?: boolean;
  dtypes?: Record<string, string>;
}

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (typeof value !== "string") return value;
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: HTMLInputElement, dtype = control.dataset.dtype): unknown {
  if (control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  if (control.type === "select-multiple") {
    const chosen = [...(control as unknown as HTMLSelectElement).selectedOptions].map(({ value }) => value);
    return cast(chosen, dtype);
  }
  const isNumber = ["number", "range"].includes(control.type) && session.assumptions.formsCastValues;
  return cast(control.value, dtype ?? (isNumber ? "Number" : undefined));
}

/** A repeated name gives an array, unless it is a group of radio buttons. */
function valueOfAll(controls: HTMLInputElement[], dtype: string | undefined): unknown {
  if (controls.every(({ type }) => type === "radio")) {
    const chosen = controls.find(({ checked }) => checked);
    return chosen ? valueOf(chosen, dtype) : null;
  }
  const values = controls.map((control) => valueOf(control, dtype));
  return values.length > 1 && session.assumptions.formsCastValues ? values : values.at(-1);
}

export class FormDataExtended extends FormData {
  dtypes: Record<string, string>;
  readonly #object: Data = {};

  constructor(form: HTMLFormElement, options: FormDataOptions = {}) {
    super();
    this.dtypes = options.dtypes ?? {};
    this.process(form, options);
  }

  /** Typed values under their flat, dotted names. */
  get object(): Data {
    return this.#object;
  }

  process(form: HTMLFormElement, { disabled = false, readonly = true }: FormDataOptions): void {
    const controls = ([...form.elements] as HTMLInputElement[]).filter(
      (control) =>
        control.name &&
        !control.matches("button, fieldset") &&
        (disabled || !control.matches(":disabled")) &&
        (readonly || !control.readOnly),
    );
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      this.set(name, valueOfAll(group, this.dtypes[name]));
    }
    for (const editable of form.querySelectorAll<HTMLElement>("[data-edit]")) {
      const name = editable.dataset.edit ?? "";
      if (this.has(name)) continue;
      this.set(name, editable.localName === "img" ? editable.getAttribute("src") : editable.innerHTML.trim());
    }
  }

  override set(name: string, value: unknown): void {
    this.#object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
