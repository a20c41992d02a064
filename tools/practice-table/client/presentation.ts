import type { Data } from "../shared/objects.ts";

export interface Renderable {
  render(options?: Data | boolean): unknown;
  close(options?: Data): unknown;
}

export interface StoredRoll {
  total?: number | undefined;
  evaluate(options?: Data): Promise<unknown>;
}

/** What documents need from the windows and the dice. */
interface Presentation {
  sheetFor(document: object): Renderable | null;
  registerSheet(documentName: string, scope: string, sheetClass: unknown, options?: Data): void;
  renderMessageFrame(message: object, options: Data): Promise<HTMLElement>;
  createRoll(formula: string): StoredRoll;
  rollFromData(data: object): StoredRoll;
  notifyError(message: string): void;
  processMessage(text: string): Promise<unknown>;
}

/** Filled in at start-up. So documents depend on no window, and on no die. */
export const presentation = {} as Presentation;
