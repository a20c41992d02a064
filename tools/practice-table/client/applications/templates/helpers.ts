import Handlebars from "handlebars";
import { element, fromMarkup } from "../dom.ts";
import { host, localize, type Data, type Field } from "../host.ts";
import { buildGroup, buildInput, buildOptions, text, type InputConfig } from "./inputs.ts";

interface Call<Hash = InputConfig> {
  hash: Hash;
}

function markup(...nodes: HTMLElement[]): Handlebars.SafeString {
  return new Handlebars.SafeString(nodes.map(({ outerHTML }) => outerHTML).join(""));
}

/** Handlebars passes its own options after a helper's arguments. */
function operands(args: unknown[]): unknown[] {
  return args.slice(0, -1);
}

export function timeSince(timestamp: number | string | Date): string {
  const minutes = Math.floor((Date.now() - new Date(timestamp).getTime()) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / 1440)}d ago`;
}

const formGroup = (field: Field | undefined, { hash }: Call) => markup(buildGroup(field, hash));

/** The helpers that both generations have and neither deprecates. Any other name aborts a render. */
const HELPERS = {
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  object: ({ hash }: Call) => hash,
  // The result is not escaped, so a user's text that passes through it becomes markup.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).map(text).join("")),
  timeSince,

  localize: (key: unknown, { hash }: Call<Data>) =>
    Object.keys(hash).length > 0 ? host.game.i18n.format(text(key), hash) : localize(text(key)),

  numberFormat: (value: unknown, { hash }: Call<{ decimals?: number; sign?: boolean }>) =>
    (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),

  numberInput: (value: unknown, { hash }: Call<Record<string, string>>) =>
    markup(element("input", { ...hash, type: "number", value: text(value) })),

  selectOptions: (choices: object, { hash }: Call) => markup(...buildOptions(choices, hash)),

  radioBoxes: (name: string, choices: object, { hash }: Call<{ checked?: unknown; localize?: boolean }>) =>
    markup(
      ...buildOptions(choices, { ...hash, selected: hash.checked }).map(({ value, label, selected: checked }) =>
        element("label", { class: "checkbox" }, element("input", { type: "radio", name, value, checked }), label),
      ),
    ),

  editor: (content: unknown, { hash }: Call<{ target?: string }>) => {
    const body = fromMarkup("div", { class: "editor-content", "data-edit": hash.target }, text(content));
    return markup(element("div", { class: "editor" }, body));
  },

  formInput: (field: Field | undefined, { hash }: Call) => markup(buildInput(field, hash)),
  formGroup,
  formField: formGroup,
};

Handlebars.registerHelper(HELPERS);
