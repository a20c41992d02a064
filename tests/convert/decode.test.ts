import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/convert/decode.ts";

const TEXT = "8d | Café 🐉 ●●\n✗ 6d Storm\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("decodeText", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16 LE with a mark", utf16(`\ufeff${TEXT}`)],
    ["UTF-16 BE with a mark", utf16(`\ufeff${TEXT}`).swap16()],
    ["UTF-16 LE without a mark", utf16(TEXT)],
    ["UTF-16 BE without a mark", utf16(TEXT).swap16()],
    ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ])("reads %s", (_name, bytes) => {
    expect(decodeText(bytes)).toEqual({ text: TEXT });
  });

  it("reads Windows-1252 with its bullets and quotes", () => {
    expect(decodeText(Uint8Array.of(0x95, 0x20, 0x63, 0x61, 0x66, 0xe9, 0x92, 0x73))).toEqual({
      text: "• café’s",
      doubt: { code: "notUtf8", line: 1 },
    });
  });

  it.each([
    ["UTF-8", "utf8"],
    ["Windows-1252", "latin1"],
  ])("reads %s whose only accent comes late", (_name, encoding) => {
    const text = `${"It is one of the best in the town.\n".repeat(10_000)}Zoë`;
    expect(decodeText(Buffer.from(text, encoding)).text).toBe(text);
  });

  it("reads UTF-8 that starts as a picture file does", () => {
    expect(decodeText(Buffer.from("BM é ●"))).toEqual({ text: "BM é ●" });
  });

  it.each([
    ["notUtf8", ""],
    ["lostCharacter", "\ufeff"],
  ])("names the line of a stray byte in UTF-8, as %s", (code, mark) => {
    const bytes = Buffer.concat([Buffer.from(`${mark}8d | Café\n* damp\n`), Buffer.from("* café breath\n", "latin1")]);
    expect(decodeText(bytes).doubt).toEqual({ code, line: 3 });
  });

  it("gives text with plain line ends for any bytes", () => {
    const mark = fc.constantFrom([], [0xff, 0xfe], [0xff, 0xfe, 0, 0], [0, 0, 0xfe, 0xff]);
    const property = fc.property(mark, fc.uint8Array(), (start, rest) => {
      expect(decodeText(Uint8Array.of(...start, ...rest)).text).not.toMatch(/^\ufeff|\r/);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
