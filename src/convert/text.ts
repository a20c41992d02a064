const BYTE_ORDER_MARKS = [
  { encoding: "utf-32le", mark: [0xff, 0xfe, 0, 0] },
  { encoding: "utf-32be", mark: [0, 0, 0xfe, 0xff] },
  { encoding: "utf-16le", mark: [0xff, 0xfe] },
  { encoding: "utf-16be", mark: [0xfe, 0xff] },
  { encoding: "utf-8", mark: [0xef, 0xbb, 0xbf] },
];

/** UTF-16 without a mark gives itself away: every Latin letter, digit and space has a zero byte, on the same side. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, 1024);
  const zerosAt = (side: number) => sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const surplus = zerosAt(1) - zerosAt(0);
  if (Math.abs(surplus) <= sample.length / 16) return undefined;
  return surplus > 0 ? "utf-16le" : "utf-16be";
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return Array.from({ length: Math.ceil(bytes.length / 4) }, (_, index) => {
    const point = index * 4 + 4 <= bytes.length ? view.getUint32(index * 4, littleEndian) : Infinity;
    return point <= 0x10ffff ? String.fromCodePoint(point) : "\ufffd";
  }).join("");
}

function decode(bytes: Uint8Array): string {
  const marked = BYTE_ORDER_MARKS.find(({ mark }) => mark.every((byte, index) => bytes[index] === byte));
  const encoding = marked?.encoding ?? unmarkedUtf16(bytes);
  if (encoding?.startsWith("utf-32")) return decodeUtf32(bytes, encoding === "utf-32le");
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some versions of Node read this encoding as Latin-1 and lose its bullets, dashes and quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** Drops the byte-order mark and ends every line with `\n`. */
export function normalizeText(text: string): string {
  return text.replace(/^\ufeff+/, "").replace(/\r\n|[\r\u0085\u2028\u2029]/g, "\n");
}

/** Reads a file as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a mark, with any line ends. */
export function decodeText(bytes: Uint8Array): string {
  return normalizeText(decode(bytes));
}
