/** Bytes as text. The detector is large, so only what reads files may import this. */
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";
import { lineAt, normalizeText } from "./text.ts";

/** The encodings that we read: the detector's name for each, with the decoder's. */
const ENCODINGS = new Map([
  ["utf-8", "utf-8"],
  ["utf-8-sig", "utf-8"],
  ["utf-16", "utf-16"],
  ["utf-16-le", "utf-16le"],
  ["utf-16-be", "utf-16be"],
  ["cp1252", "windows-1252"],
]);

export interface Decoded {
  text: string;
  /** Why the text may not be what its author wrote, with the first line that shows it. */
  doubt?: { code: "notUtf8" | "lostCharacter"; line: number };
}

const decodeAs = (bytes: Uint8Array, encoding = "utf-8"): string => normalizeText(legacyHookDecode(bytes, encoding));

/** Reads a file as editors save it, with or without a byte-order mark, and with any line ends. */
export function decodeText(bytes: Uint8Array): Decoded {
  const options = { includeEncodings: ENCODINGS.keys(), maxBytes: bytes.length + 1, compatNames: false };
  const encoding = ENCODINGS.get(chardet.detect(bytes, options).encoding ?? "");
  const text = decodeAs(bytes, encoding);

  // Any bytes at all can be read as Windows-1252, so nothing can prove that reading right.
  const asUnicode = encoding === "windows-1252" ? decodeAs(bytes) : text;
  const lostAt = asUnicode.indexOf("\ufffd");
  if (lostAt < 0) return { text };
  return { text, doubt: { code: text === asUnicode ? "lostCharacter" : "notUtf8", line: lineAt(asUnicode, lostAt) } };
}
