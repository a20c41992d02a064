import { describe, expect, it } from "vitest";
import { entry, faultsIn, recordsIn } from "./module.ts";

const TWINS = {
  "packs/talents/step.yaml": entry("editions: [preview]"),
  "packs/talents/5.3/step.yaml": entry("editions: [5.3]"),
};
const linking = (...lines) => ["name: Linker", "icon: boots", 'text: "[](talent:step)"', ...lines].join("\n");
const documentsIn = (files) => recordsIn(files).filter(({ _key }) => !_key.startsWith("!folders!"));

describe("entries of different editions", () => {
  it("may share a key, and the preview's keeps the plain id", () => {
    const [old, twin] = documentsIn(TWINS);
    expect([old._id, old.system.editions]).toEqual(["Y55TdolxQLA0QAVn", ["preview"]]);
    expect([twin.system.key, twin.system.editions]).toEqual(["step", ["5.3"]]);
    expect(twin._id).not.toBe(old._id);
  });

  it("may not share one if an edition would have both", () => {
    const faults = faultsIn({ ...TWINS, "packs/talents/step.yaml": entry() });
    expect(faults).toEqual([expect.stringContaining('The talent key "step" is already used')]);
  });

  it("are linked to from within the same edition", () => {
    const [linker, , twin] = documentsIn({ ...TWINS, "packs/talents/linker.yaml": linking('editions: ["5.3"]') });
    expect(linker.system.description).toContain(twin._id);
  });

  it("cannot refer to what their edition lacks", () => {
    const files = { "packs/talents/step.yaml": entry("editions: [preview]") };
    expect(faultsIn({ ...files, "packs/talents/linker.yaml": linking("editions: [5.3]") })).toEqual([
      expect.stringContaining('The talent "step" is only in the edition "preview".'),
    ]);
    expect(faultsIn({ ...files, "packs/talents/linker.yaml": linking() })).toEqual([]);
  });

  it("name an edition that exists", () => {
    expect(faultsIn({ "packs/talents/step.yaml": entry("editions: [5.2]") })).toEqual([
      expect.stringContaining("must be preview, or 5.3"),
    ]);
  });

  it("keep a table's editions in its flags", () => {
    const [table] = documentsIn({ "packs/tables/step.yaml": entry("editions: [5.3]", "results: [a, b]") });
    expect(table.flags["grimwild-community"]).toEqual({ key: "step", editions: ["5.3"] });
  });

  it("may rename a talent of another edition, but no unknown one", () => {
    const renamed = (old) => ({ ...TWINS, "packs/talents/stride.yaml": entry("editions: [5.3]", `replaces: ${old}`) });
    expect(documentsIn(renamed("step")).map(({ system }) => system.replaces)).toContain("step");
    expect(faultsIn(renamed("stap"))).toEqual([expect.stringContaining('No talent has the key "stap".')]);
  });
});

describe("one file with each edition's wording", () => {
  const journal = (text, ...pages) => ({
    "packs/journals/rules.yaml": JSON.stringify({ name: "Rules", pages: [{ name: "One", text }, ...pages] }),
  });
  const textsIn = (files) => documentsIn(files).map(({ pages }) => pages.map(({ text }) => text.content).join());

  it("becomes a document for each, the later in a folder of its own", () => {
    const files = journal("Spend {preview: story}{5.3: thread}.");
    expect(textsIn(files)).toEqual(["<p>Spend story.</p>", "<p>Spend thread.</p>"]);
    const [folder, old, twin] = recordsIn(files);
    expect([folder.name, old.folder, twin.folder]).toEqual(["5.3", null, folder._id]);
    expect(old._id).toBe(recordsIn(journal("Plain."))[0]._id);
  });

  it("loses a whole line or page that is another edition's", () => {
    const [old, twin] = textsIn(journal("- a\n{5.3: - b}\n- c", { name: "Two", editions: [5.3], text: "More" }));
    expect(old.replaceAll("\n", "")).toBe("<ul><li>a</li><li>c</li></ul>");
    expect(twin.replaceAll("\n", "")).toBe("<ul><li>a</li><li>b</li><li>c</li></ul>,<p>More</p>");
  });

  it("stays one document if the braces are in code", () => {
    expect(textsIn(journal("`{5.3: thread}`"))).toEqual(["<p><code>{5.3: thread}</code></p>"]);
  });

  it("is refused if an edition is left with no text", () => {
    expect(faultsIn(journal("{5.3: Only this.}"))).toEqual([
      expect.stringContaining('missing in the edition "preview"'),
    ]);
  });
});
