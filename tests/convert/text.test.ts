import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodeText } from "../../src/convert/text.ts";

const TEXT = "8d | Café 🐉 ●●\n✗ 6d Storm\n";
const utf16 = (text) => Buffer.from(text, "utf16le");
const utf32 = (text) => Buffer.from(Uint32Array.from([...text], (letter) => letter.codePointAt(0)).buffer);

describe("decodeText", () => {
  it.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16 LE with a mark", utf16(`\ufeff${TEXT}`)],
    ["UTF-16 BE with a mark", utf16(`\ufeff${TEXT}`).swap16()],
    ["UTF-16 LE without a mark", utf16(TEXT)],
    ["UTF-16 BE without a mark", utf16(TEXT).swap16()],
    ["UTF-32 LE", utf32(`\ufeff${TEXT}`)],
    ["UTF-32 BE", utf32(`\ufeff${TEXT}`).swap32()],
    ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n"))],
    ["CR", Buffer.from(TEXT.replaceAll("\n", "\r"))],
  ])("reads %s", (_name, bytes) => {
    expect(decodeText(bytes)).toBe(TEXT);
  });

  it("reads Windows-1252 with its bullets and quotes", () => {
    expect(decodeText(Uint8Array.of(0x95, 0x20, 0x63, 0x61, 0x66, 0xe9, 0x92, 0x73))).toBe("• café’s");
  });

  it("gives text with plain line ends for any bytes", () => {
    const mark = fc.constantFrom([], [0xff, 0xfe], [0xff, 0xfe, 0, 0], [0, 0, 0xfe, 0xff]);
    const property = fc.property(mark, fc.uint8Array(), (start, rest) => {
      expect(decodeText(Uint8Array.of(...start, ...rest))).not.toMatch(/^\ufeff|\r/);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
