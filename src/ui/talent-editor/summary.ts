/** Puts a talent's rules, and what is wrong with them, into words. Everything here is plain text. */
import { t } from "../../platform/i18n.ts";
import type { Problem } from "../../rules/talents/check.ts";
import { readRules } from "../../rules/talents/read.ts";
import { amountAt } from "../../rules/talents/talent.ts";
import { entriesOf, type FormNode, isEmptySection, labelOf, type NodeOf, partOf, toForm } from "./form-model.ts";
import type { Surroundings } from "./surroundings.ts";
import { fieldLabel, optionLabel, wordLabel } from "./terms.ts";

const KEYED_PARTS = ["trackers", "choices", "offers"];

/** Gives the label that a key stands for. */
type Names = (key: string) => string;

function namesIn(form: FormNode, { crucibleNames }: Surroundings): Names {
  const own = KEYED_PARTS.flatMap((part) => entriesOf(form, part));
  return (key) => {
    const entry = own.find(([each]) => each === key)?.[1];
    return entry ? labelOf(entry) : (crucibleNames.get(key) ?? wordLabel({ name: "key" }, key));
  };
}

function describeValue({ shape, value }: NodeOf<"value">, names: Names): string {
  if (Array.isArray(value)) return value.map((word) => wordLabel(shape, word)).join(" / ");
  if (typeof value !== "string")
    return typeof value === "number" ? String(value) : t(value ? "Editor.yes" : "Editor.no");
  if (shape.kind === "key") return names(value);
  return shape.kind === "text" ? value : wordLabel(shape, value);
}

function describeFields({ shape, fields }: NodeOf<"group">, names: Names, skip: string[] = []): string[] {
  return [...fields]
    .filter(([name, node]) => !skip.includes(name) && !isEmptySection(node))
    .map(([name, node]) => {
      const label = fieldLabel({ within: shape.name, name });
      return node.kind === "value" && node.value === true ? label : `${label}: ${describe(node, names)}`;
    });
}

function describe(node: FormNode, names: Names): string {
  switch (node.kind) {
    case "value":
      return describeValue(node, names);
    case "list":
      return node.items.map((item) => describe(item, names)).join(node.shape.entry.kind === "either" ? "; " : ", ");
    case "group":
      return describeFields(node, names).join("; ");
    case "either":
      return node.node.kind === "group" ? describeOption(node.node, names) : describe(node.node, names);
    default:
      return "";
  }
}

/** An effect reads as its name and first field, with the rest in brackets. An amount or a pool needs no name. */
function describeOption(node: NodeOf<"group">, names: Names): string {
  const { name } = node.shape;
  const first = node.fields.get(name);
  const rest = describeFields(node, names, [name]).join("; ");
  const title = name === "base" ? "" : `${optionLabel(node.shape)}: `;
  return `${title}${first ? describe(first, names) : ""}${rest && ` (${rest})`}`;
}

function describeProblem({ code, path, word }: Problem, form: FormNode): string {
  const [part = "", key] = path.split(".");
  const entry = entriesOf(form, part).find(([each]) => each === key)?.[1];
  const where = (entry && labelOf(entry)) ?? "";
  const reason = t(`Editor.problem.${code}`, {
    word: code === "malformed" ? fieldAt(part, word) : termFor(word, code),
  });
  return t("Editor.skipped", { where: where || (key ?? part), reason });
}

/** The labels along a path such as `cost.spend` or `do.0`. */
function fieldAt(part: string, path: string): string {
  const names = path.split(".");
  const labels = names.map((name, index) =>
    /^\d+$/.test(name) ? String(Number(name) + 1) : fieldLabel({ within: names[index - 1] ?? part, name }),
  );
  return labels.join(" › ") || part;
}

function termFor(word: string, code: Problem["code"]): string {
  if (code === "unknownKey" || code === "wrongTracker") return word;
  const asFields = ["offers", "if", "cost"].map((within) => fieldLabel({ within, name: word }));
  const asEffect = optionLabel({ kind: "group", within: "offers", name: word, fields: [] });
  const asWords = ["do", "saw"].map((name) => wordLabel({ name }, word));
  const terms = code === "wrongMoment" ? [asEffect, ...asFields, ...asWords] : asFields;
  return terms.find((term) => term !== word) ?? word;
}

export interface Summary {
  problems: string[];
  trackers: { label: string; kind: string; size: string; lines: string[]; marks: number[] }[];
  choices: { label: string; size: string; lines: string[] }[];
  grants: string[];
  offers: { label: string; when: string; isTick: boolean; lines: string[] }[];
  isEmpty: boolean;
}

const MOST_MARKS = 12;

/** What a character of that level gets from the sound parts of the rules, and why any other part is skipped. */
export function summarize(raw: unknown, level: number, surroundings: Surroundings): Summary {
  const { rules, warnings } = readRules(raw, surroundings);
  const [whole, sound] = [toForm(raw), toForm(rules)];
  const names = namesIn(whole, surroundings);
  const linesOf = (part: string, key: string, ...skip: string[]): string[] => {
    const node = entriesOf(sound, part).find(([each]) => each === key)?.[1].node;
    return node?.kind === "group" ? describeFields(node, names, ["label", ...skip]) : [];
  };
  const grants = partOf(sound, "grants");
  const parts = {
    trackers: Object.entries(rules.trackers ?? {}).map(([key, { label, kind, max }]) => ({
      label,
      kind,
      size: t(`Editor.size.${kind}`, { count: amountAt(max, level) }),
      marks: Array.from({ length: Math.min(MOST_MARKS, amountAt(max, level)) }, (_, index) => index),
      lines: linesOf("trackers", key, "kind", typeof max === "number" ? "max" : ""),
    })),
    choices: Object.entries(rules.choices ?? {}).map(([key, { label, count }]) => ({
      label,
      size: amountAt(count, level) ? t("Editor.choose", { count: amountAt(count, level) }) : t("Editor.chosenInPlay"),
      lines: linesOf("choices", key, typeof count === "number" ? "count" : ""),
    })),
    grants: grants?.kind === "group" ? describeFields(grants, names) : [],
    offers: Object.entries(rules.offers ?? {}).map(([key, { label, when }]) => ({
      label,
      when: wordLabel({ name: "when" }, when),
      isTick: when === "before",
      lines: linesOf("offers", key, "when"),
    })),
  };
  return {
    ...parts,
    problems: [...new Set(warnings.map((problem) => describeProblem(problem, whole)))],
    isEmpty: Object.values(parts).every(({ length }) => length === 0),
  };
}
