/** Keeps the fields of a form that name a tracker, a choice or an offer pointing at it, whatever it is renamed to. */
import * as v from "valibot";
import { keySchema } from "../../rules/talents/schema.ts";
import type { Entry, FormNode, NodeOf } from "./form-model.ts";
import type { Shape } from "./shape.ts";

/** A key that a field may hold, with its label and, if it is one of this form's own, its entry. */
export type Suggestion = readonly [key: string, label: string, entry?: Entry];

type KeyNode = NodeOf<"value">;

function keyNodesIn(node: FormNode): KeyNode[] {
  switch (node.kind) {
    case "value":
      return node.shape.kind === "key" ? [node] : [];
    case "list":
      return node.items.flatMap(keyNodesIn);
    case "entries":
      return node.entries.flatMap((entry) => keyNodesIn(entry.node));
    case "group":
      return [...node.fields.values()].flatMap(keyNodesIn);
    case "either":
      return keyNodesIn(node.node);
    case "unreadable":
      return [];
  }
}

/** Text that could be no key, such as "Grit", means whatever has it as its label, or as its key in another case. */
function meaningOf(typed: string, suggestions: readonly Suggestion[]): Suggestion | undefined {
  if (v.safeParse(keySchema, typed).success) return suggestions.find(([key]) => key === typed);
  const isIt = (name: string): boolean => typed !== "" && name.toLowerCase() === typed.toLowerCase();
  return suggestions.find(([, label]) => isIt(label)) ?? suggestions.find(([key]) => isIt(key));
}

export class References {
  #targets = new Map<KeyNode, { entry: Entry; key: string }>();
  #control: string | undefined;

  constructor(
    private readonly form: FormNode,
    /** Gives each list of suggestions as it is now. */
    private readonly lists: () => Record<string, Suggestion[]>,
    private readonly listFor: (shape: Shape) => string,
  ) {}

  /**
   * Makes an edit through one control. What each field points at is settled as a run of typing starts, since a name
   * that is half typed may for a moment be that of something else.
   */
  edit(control: string, apply: () => void): void {
    if (control !== this.#control) this.#settle();
    this.#control = control;
    apply();
    const lists = this.lists();
    for (const node of keyNodesIn(this.form)) {
      const suggestions = lists[this.listFor(node.shape)] ?? [];
      const target = this.#targets.get(node);
      const renamed = target?.key === node.value && suggestions.find(([, , entry]) => entry === target.entry);
      if (renamed) node.value = target.key = renamed[0];
      else {
        this.#targets.delete(node);
        node.value = meaningOf(String(node.value), suggestions)?.[0] ?? node.value;
      }
    }
  }

  #settle(): void {
    const lists = this.lists();
    this.#targets = new Map();
    for (const node of keyNodesIn(this.form)) {
      const [key = "", , entry] = meaningOf(String(node.value), lists[this.listFor(node.shape)] ?? []) ?? [];
      if (entry && key === node.value) this.#targets.set(node, { entry, key });
    }
  }
}
