import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, it } from "vitest";
import { claimsOf, faultsOf, filesByEntry, readEvidence } from "../../tools/surface/evidence.ts";
import { manifestKeys } from "../../tools/surface/manifest.ts";
import { surfaceOf } from "../../tools/surface/surface.ts";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

const PLANTED = {
  "src/planted.ts": `
    declare const _planted: unknown;
    interface Guessed { guess(): { deeper: number } }
    (game.cards as unknown as Guessed[]).length;
    for (const name of ["Wall", "Tile"] as const) Hooks.on(\`delete\${name}\`, () => undefined);
    document.querySelector("#hotbar .planted-slot")?.append("icons/svg/planted.svg");`,
  "templates/planted.hbs": `{{#if (gte 1 0)}}<p class="flexrow gw-ours" data-tooltip-html>{{timeSince when}}{{plain}}</p>{{/if}}`,
  "styles/planted.scss": `.gw-ours .planted-core { --gw-ours: 0; color: var(--color-planted); }`,
};

describe("what the system relies on in Foundry", () => {
  const evidence = readEvidence(CHECKOUT);
  let uses, planted;
  beforeAll(() => {
    const all = surfaceOf(CHECKOUT, PLANTED);
    uses = all.filter(({ file }) => !(file in PLANTED));
    planted = all.filter(({ file }) => file in PLANTED);
  }, 600_000);

  it("is all in the record of evidence, which has nothing else", () => {
    expect(faultsOf(uses, evidence)).toEqual([]);
  });

  it("is found in each way that it can be written", () => {
    const found = [...filesByEntry(planted).keys()];
    expect(found).toEqual(
      expect.arrayContaining([
        "undeclared _planted",
        "undeclared guess",
        "undeclared deeper",
        "hook deleteWall",
        "hook deleteTile",
        "helper gte",
        "helper timeSince",
        "markup #hotbar",
        "markup .planted-slot",
        "markup .flexrow",
        "markup [data-tooltip-html]",
        "markup .planted-core",
        "markup --color-planted",
        "file icons/svg/planted.svg",
      ]),
    );
    expect(found.filter((entry) => /ours|plain|helper if/.test(entry))).toEqual([]);
  });

  it("would be caught if it were new, no longer used, or cited from the wrong generation", () => {
    const changed = structuredClone(evidence);
    changed.entries.hook.init.v13 = changed.entries.hook.init.v14;
    const used = [...uses.filter(({ name }) => name !== "ready"), { kind: "hook", name: "new", file: "src/new.ts" }];
    expect(faultsOf(used, changed)).toEqual(
      expect.arrayContaining([
        "No evidence: hook new, in src/new.ts",
        "No longer used: hook ready",
        "No source for v13: hook init",
      ]),
    );
  });

  it("is named in the docs wherever it is unproven", () => {
    const docs = readFileSync(join(CHECKOUT, "docs", "foundry.md"), "utf8");
    const unproven = claimsOf(evidence).filter(({ basis }) => basis === "unproven");
    expect(unproven.filter(({ entry }) => !docs.includes(`\`${entry.replace(/^\w+ /, "")}\``))).toEqual([]);
  });

  it("includes the manifest's keys, and not the names of its types", () => {
    const manifest = { packs: [{ name: "a" }], documentTypes: { Item: { gear: { htmlFields: ["b"] } } } };
    expect(manifestKeys(manifest)).toEqual([
      "packs",
      "packs.name",
      "documentTypes",
      "documentTypes.Item",
      "documentTypes.Item.*.htmlFields",
    ]);
  });
});
