import { openWindow } from "../../platform/generation.ts";
import { templatePath } from "../../platform/system.ts";
import type { Option } from "../wording.ts";
import type { FormValues } from "./form-values.ts";
import { FormWindow, type Opener } from "./form-window.ts";

export type Field = { name: string; label: string } & (
  | { type: "text"; value?: string; placeholder?: string }
  | { type: "number"; value: number; max?: number }
  | { type: "checkbox"; value?: boolean }
  | { type: "select"; value?: string; options: Option[] }
  | { type: "ticks"; options: (Option & { ticked?: boolean })[] }
);

export interface Question {
  title: string;
  hint?: string;
  fields?: Field[];
  /** For many short fields, which then stand two to a row. */
  inColumns?: boolean;
  /** The first is the one that Enter presses. */
  buttons: Option[];
  answer(values: FormValues): Promise<unknown>;
}

class QuestionWindow extends FormWindow {
  static override PARTS = { form: { template: templatePath("dialogs/question") } };

  constructor(private readonly question: Question) {
    super(question.title);
  }

  protected override _prepareContext(): Promise<object> {
    const { hint, fields = [], buttons, inColumns } = this.question;
    return Promise.resolve({ hint, fields, buttons, inColumns });
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    return this.question.answer(values);
  }
}

/** Opens a small dialog made of plain fields. */
export const ask = (question: Question, from?: Opener): Promise<void> => openWindow(new QuestionWindow(question), from);

export const confirmWith = (label: string): Option[] => [{ value: "confirm", label }];
