import { element } from "../dom.ts";
import { host, localize, type Data, type Field } from "../host.ts";
import { HTMLProseMirrorElement } from "../ux/prose-mirror.ts";

export interface InputConfig {
  name?: string;
  id?: string;
  value?: unknown;
  selected?: unknown;
  choices?: object;
  blank?: string;
  valueAttr?: string;
  labelAttr?: string;
  localize?: boolean;
  sort?: boolean;
  label?: string;
  hint?: string;
  rootId?: string;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  enriched?: string;
  toggled?: boolean;
}

export function text(value: unknown): string {
  return (value as string | null | undefined)?.toString() ?? "";
}

/** An array's values are its indexes, unless `valueAttr` names a key of its entries. */
export function buildOptions(choices: object, config: InputConfig): HTMLOptionElement[] {
  const { selected, valueAttr, labelAttr = "label" } = config;
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected].flat()).map(text);
  const entries = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const record = typeof choice === "object" ? (choice as Data) : undefined;
    const label = text(record ? record[labelAttr] : choice);
    return {
      value: record && valueAttr ? text(record[valueAttr]) : key,
      label: config.localize ? localize(label) : label,
    };
  });
  if (config.sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (config.blank !== undefined) entries.unshift({ value: "", label: config.blank });
  return entries.map(({ value, label }) => element("option", { value, selected: chosen.includes(value) }, label));
}

export function buildInput(field: Field | undefined, config: InputConfig): HTMLElement {
  if (!field) throw new Error("A data field that does not exist was given to formInput or formGroup.");
  const is = (kind: string) => field instanceof (host.foundry.data.fields[kind] as typeof Object);
  const { name = field.fieldPath, id, value, placeholder, disabled } = config;
  const common = { name, id, placeholder, disabled };

  if (is("BooleanField")) return element("input", { ...common, type: "checkbox", checked: Boolean(value) });
  if (is("HTMLField")) return HTMLProseMirrorElement.create({ ...config, name, value: text(value) });
  if (!is("NumberField") && !is("StringField")) throw new Error(`The practice table has no input for "${name}".`);

  const source = config.choices ?? field.choices;
  const choices = typeof source === "function" ? (source as () => object)() : source;
  if (choices) {
    const keyed = Array.isArray(choices) ? Object.fromEntries(choices.map((key) => [text(key), text(key)])) : choices;
    const options = buildOptions(keyed, { ...config, selected: value });
    return element("select", { ...common, "data-dtype": is("NumberField") && "Number" }, ...options);
  }
  if (!is("NumberField")) return element("input", { ...common, type: "text", value: text(value) });
  const limits = { min: field.min, max: field.max, step: field.integer ? 1 : "any" };
  return element("input", { ...common, ...limits, type: "number", value: text(value) });
}

export function buildGroup(field: Field | undefined, config: InputConfig): HTMLElement {
  const id = config.id ?? (config.rootId && `${config.rootId}-${config.name ?? field?.fieldPath ?? ""}`);
  const input = buildInput(field, { ...config, id });
  const translate = (key = "") => (config.localize ? localize(key) : key);
  const hint = translate(config.hint ?? field?.hint);
  return element(
    "div",
    { class: `form-group ${config.classes ?? ""}`.trim() },
    element("label", { for: id }, translate(config.label ?? field?.label)),
    element("div", { class: "form-fields" }, input),
    hint && element("p", { class: "hint" }, hint),
  );
}
