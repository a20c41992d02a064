import { LIMITS } from "../../convert/notation/index.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, warn } from "../../platform/notices.ts";
import { Refusal } from "../../rules/refusal.ts";

/** UTF-16 takes two bytes for a letter that counts as one. */
const LARGEST_FILE = 2 * LIMITS.bytes + 2;

export async function textOfFile(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Refusal("FileTooLarge", { name: file.name });
  const { decodeText } = await import("../../convert/decode.ts");
  const { text, doubt } = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (text.includes("\0") || /^(?:%PDF|\{\\rtf)/.test(text)) throw new Refusal("FileNotText", { name: file.name });
  if (doubt) warn(t("Notation.doubtfulLetters", { name: file.name, line: doubt.line }));
  return text;
}

/** Hands over the text of a file that is dropped on a window. Anything else that is dropped is left alone. */
export function onFileDropped(window: HTMLElement, take: (text: string) => unknown): void {
  window.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    const [file, another] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    void attempt(async () => {
      if (another) throw new Refusal("OneFileAtATime");
      return take(await textOfFile(file));
    });
  });
}
