/** Lays a form out as controls for one template to draw, and keeps what each of them does, by its id. */
import { t } from "../../platform/i18n.ts";
import type { Option } from "../wording.ts";
import { blankNode, type FormNode, keyed, labelOf, type NodeOf } from "./form-model.ts";
import { isSection, type Shape } from "./shape.ts";
import * as talentTerms from "./terms.ts";

type Ticked = Option & { isTicked?: boolean };

interface Command {
  id: string;
  label: string;
  options?: Option[];
}

export interface Control {
  id: string;
  label: string;
  hint?: string;
  /** How it is set out: under a heading, in a box that folds, as a labelled row, or with no label. */
  frame: "section" | "entry" | "row" | "bare";
  isOpen?: boolean;
  box?: { type: string; value: unknown; min?: number; max?: number; list?: string; placeholder?: string };
  flag?: { isTicked: boolean };
  options?: Ticked[];
  ticks?: Ticked[];
  unreadable?: string;
  children?: Control[];
  add?: Command;
  remove?: Command;
}

export interface Edit {
  /** Whether controls come or go, so that the form must be drawn again. */
  reshapes: boolean;
  apply(value: string, isTicked: boolean): void;
}

/** How a vocabulary's fields and words read, and which list of suggestions each of its key fields has. */
export type Terms = Omit<typeof talentTerms, "firstOf">;

export class Controls {
  readonly edits = new Map<string, Edit>();
  /** The boxes that hold a key, which changes when what it names is renamed. */
  readonly keyBoxes = new Map<string, NodeOf<"value">>();
  readonly root: Control;

  constructor(
    form: FormNode,
    private readonly rootId: string,
    private readonly terms: Terms = talentTerms,
  ) {
    this.root = this.#control(form, { id: `${rootId}-rules`, label: "", frame: "bare" });
  }

  #command(id: string, label: string, apply: (value: string) => unknown): Command {
    this.edits.set(id, { reshapes: true, apply });
    return { id, label };
  }

  #remover(id: string, name: string, apply: () => unknown): Command {
    return this.#command(`${id}-remove`, t("Editor.remove", { name }), apply);
  }

  #onInput(id: string, apply: Edit["apply"]): void {
    this.edits.set(id, { reshapes: false, apply });
  }

  #control(node: FormNode, base: Control): Control {
    switch (node.kind) {
      case "unreadable":
        return { ...base, unreadable: JSON.stringify(node.value) };
      case "value":
        return { ...base, ...this.#value(node, base.id) };
      case "either":
        return { ...base, ...this.#either(node, base) };
      case "group":
        return { ...base, ...this.#group(node, base.id) };
      case "list":
        return { ...base, ...this.#list(node, base) };
      case "entries":
        return { ...base, ...this.#entries(node, base.id) };
    }
  }

  #value(node: NodeOf<"value">, id: string): Partial<Control> {
    const { shape, value } = node;
    this.#onInput(id, (typed, isTicked) => {
      if (Array.isArray(node.value))
        node.value = [...node.value.filter((word) => word !== typed), ...(isTicked ? [typed] : [])];
      else if (shape.kind === "flag") node.value = isTicked;
      else node.value = shape.kind === "number" ? Number(typed) : typed.trim();
    });
    switch (shape.kind) {
      case "word":
      case "words": {
        const options = shape.words.map((word) => ({
          value: word,
          label: this.terms.wordLabel(shape, word),
          isTicked: [value].flat().includes(word),
        }));
        return shape.kind === "word" ? { options } : { ticks: options };
      }
      case "flag":
        return { flag: { isTicked: value === true } };
      case "number":
        return { box: { type: "number", value, min: shape.min, max: shape.max } };
      case "key": {
        this.keyBoxes.set(id, node);
        const list = `${this.rootId}-${this.terms.suggestionsFor(shape)}`;
        return { box: { type: "text", value, list, placeholder: t("Editor.pickKey") } };
      }
      case "text":
        return { box: { type: "text", value } };
      default:
        return {};
    }
  }

  #either(node: NodeOf<"either">, { id, label }: Control): Partial<Control> {
    const { options } = node.shape;
    this.#command(id, label, (value) => {
      node.chosen = Number(value);
      node.node = blankNode(options[node.chosen] ?? node.shape);
    });
    const chosen = options[node.chosen] ?? node.shape;
    const details = { id: `${id}-is`, label: `${label}: ${this.terms.optionLabel(chosen)}`, frame: "bare" } as const;
    return {
      options: options
        .map((option, index) => ({
          value: String(index),
          label: this.terms.optionLabel(option),
          isTicked: option === chosen,
        }))
        .sort((a, b) => a.label.localeCompare(b.label)),
      children: chosen.kind === "fixed" ? [] : [this.#control(node.node, details)],
    };
  }

  #group({ shape, fields }: NodeOf<"group">, id: string): Partial<Control> {
    const known = new Map(shape.fields.map((field) => [field.shape.name, field]));
    const names = [...new Set([...known.keys(), ...fields.keys()])];
    const children = names.flatMap((name, index) => {
      const node = fields.get(name);
      if (!node) return [];
      const field = known.get(name);
      const place = { within: shape.name, name };
      const stays = field && (!field.isOptional || isSection(field.shape));
      const frame = field && isSection(field.shape) ? "section" : "row";
      const base = {
        id: `${id}-${index}`,
        label: this.terms.fieldLabel(place),
        hint: this.terms.fieldHint(place),
        frame,
      } as const;
      const clear = (): unknown => (stays ? fields.set(name, blankNode(field.shape)) : fields.delete(name));
      const remove = !stays || node.kind === "unreadable" ? this.#remover(base.id, base.label, clear) : undefined;
      return this.#control(node, { ...base, remove });
    });

    const absent: Shape[] = shape.fields.map((field) => field.shape).filter(({ name }) => !fields.has(name));
    const label = isSection(shape) ? this.terms.addLabel(shape) : t("Editor.addDetail");
    const add = this.#command(`${id}-add`, label, (name) => {
      const field = known.get(name);
      if (field) fields.set(name, blankNode(field.shape));
    });
    const options = absent.map((field) => ({ value: field.name, label: this.terms.fieldLabel(field) }));
    return { children, add: absent.length > 0 ? { ...add, options } : undefined };
  }

  #list({ shape, items }: NodeOf<"list">, base: Control): Partial<Control> {
    const children = items.map((item, index) => {
      const [id, label] = [`${base.id}-${index}`, `${base.label} ${index + 1}`];
      const remove = this.#remover(id, label, () => items.splice(index, 1));
      return this.#control(item, { id, label, frame: "bare", remove });
    });
    const add = this.#command(`${base.id}-add`, this.terms.addLabel(shape), () => items.push(blankNode(shape.entry)));
    return { children, add };
  }

  #entries(node: NodeOf<"entries">, listId: string): Partial<Control> {
    const { shape, entries } = node;
    const children = keyed(node).map(([key, entry], index) => {
      const [id, label] = [`${listId}-${index}`, labelOf(entry) || (entry.key ? key : t("Editor.unnamed"))];
      const remove = this.#remover(id, label, () => entries.splice(index, 1));
      const control = this.#control(entry.node, { id, label, frame: "entry", isOpen: entry.isOpen, remove });
      this.#onInput(`${id}-fold`, (_, isOpen) => (entry.isOpen = isOpen));
      this.#onInput(`${id}-key`, (typed) => (entry.key = typed.trim()));
      const keyRow: Control = {
        id: `${id}-key`,
        label: t("Editor.key"),
        hint: t("Editor.keyHint"),
        frame: "row",
        box: { type: "text", value: entry.key, placeholder: t("Editor.keyFromLabel") },
      };
      return { ...control, children: control.children?.toSpliced(1, 0, keyRow) };
    });
    const add = this.#command(`${listId}-add`, this.terms.addLabel(shape), () =>
      entries.push({ key: "", node: blankNode(shape.entry), isOpen: true }),
    );
    return { children, add };
  }
}
