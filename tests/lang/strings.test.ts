import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn, keysIn, usageIn } from "./usage.ts";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

const keys = keysIn(readJson("lang/en.json"));

describe("the strings", () => {
  const usage = usageIn(filesIn("src", ".ts"), filesIn("templates", ".hbs"));

  it("include every one that is asked for", () => {
    expect(usage.asked.filter((key) => !keys.includes(key))).toEqual([]);
  });

  it("are all used", () => {
    expect(keys.filter((key) => key.startsWith("GWC.") && !usage.isUsed(key))).toEqual([]);
  });

  it("name exactly the types of document that the system declares", () => {
    const declared = Object.entries(readJson("system.json").documentTypes).flatMap(([name, types]) =>
      Object.keys(types).map((type) => `TYPES.${name}.${type}`),
    );
    expect(new Set(keys.filter((key) => key.startsWith("TYPES.")))).toEqual(new Set(declared));
  });
});

it("the search for strings follows a typed key, and is not fooled by a type that allows them all", () => {
  const code = `declare function t<Key extends string>(key: Key): string;
    declare const code: keyof { Raised: 1; Forgotten: 1 };
    export const words = [(["hot", "cold"] as const).map((heat) => t(\`Heat.\${heat}\`)), t(\`Refusal.\${code}\`), "Raised", "GWC"];`;
  const { asked, isUsed } = usageIn([], [], { [resolve("planted.ts")]: code });
  expect(asked).toContain("GWC.Heat.cold");
  const candidates = ["GWC.Heat.hot", "GWC.Heat.warm", "GWC.Refusal.Raised", "GWC.Refusal.Forgotten"];
  expect(candidates.filter(isUsed)).toEqual(["GWC.Heat.hot", "GWC.Refusal.Raised"]);
});
