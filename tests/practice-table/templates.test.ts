import { beforeAll, expect, test } from "vitest";
import { forEachGeneration } from "../table/support/index.ts";
import { createHero, openWindowsTable, TEMPLATES } from "./windows-table.ts";

forEachGeneration((generation) => {
  let gm;
  beforeAll(async () => {
    gm = await (await openWindowsTable(generation)).join("Gamemaster");
  });

  const fill = (source, data = {}) =>
    gm.evaluate(
      ([source, data]) => {
        try {
          return Handlebars.compile(source)(data);
        } catch (error) {
          return `Thrown: ${error.message}`;
        }
      },
      [source, data],
    );
  const renderPart = (template) =>
    gm.evaluate(async (template) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class OnePart extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { only: { template } };
      }
      const app = await new OnePart().render({ force: true });
      const text = app.parts.only.textContent.trim();
      await app.close();
      return text;
    }, `${TEMPLATES}/${template}`);

  test.each([
    ['{{localize "FIXTURE.Greeting" name="<b>"}}', "Hello, &lt;b&gt;"],
    ['{{eq 1 "1"}} {{and 1 (gt 2 1)}} {{or 0 (not 1)}}', "false true false"],
    ["{{numberFormat 2 sign=true decimals=1}}", "+2.0"],
    [
      '{{selectOptions (object a="FIXTURE.Pace") selected="a" localize=true}}',
      '<option value="a" selected="">Pace</option>',
    ],
    ["{{selectOptions list}}", '<option value="0">x</option>'],
  ])("%s", async (source, expected) => {
    expect(await fill(source, { list: ["x"] })).toBe(expected);
  });

  test.each(["select", "colorPicker", "times", "add", "includes", "json"])("there is no %s helper", async (name) => {
    expect(await fill(`{{${name} 1}}`)).toBe(`Thrown: Missing helper: "${name}"`);
  });

  test("formGroup draws a field's input", async () => {
    const markup = await gm.evaluate(() => {
      const field = CONFIG.Actor.dataModels.hero.schema.fields.luck;
      return Handlebars.compile('{{formGroup field value=3 label="Luck"}}')({ field });
    });
    expect(markup).toMatch(/<label>Luck<\/label>.*<input name="system.luck"[^>]* type="number" value="3">/);
  });

  test("a part must have one root", async () => {
    await expect(renderPart("two-roots.hbs")).rejects.toThrow("must render a single HTML element");
    await expect(renderPart("greeting.hbs")).rejects.toThrow("must render a single HTML element");
  });

  test("a partial must have been loaded", async () => {
    await expect(renderPart("uses-partial.hbs")).rejects.toThrow("partial greeting could not be found");
    const load = async (greeting) => void (await foundry.applications.handlebars.loadTemplates({ greeting }));
    await gm.evaluate(load, `${TEMPLATES}/greeting.hbs`);
    expect(await renderPart("uses-partial.hbs")).toBe("Hello, Ash");
  });

  test("enriching drops secrets, links documents and gives core its roll commands first", async () => {
    const id = await createHero(gm);
    const found = await gm.evaluate(async (id) => {
      CONFIG.TextEditor.enrichers.push({
        id: "pool",
        pattern: /\[\[\/(?:r|pool) (\w+)\]\]/g,
        enricher: ([, size]) => Object.assign(document.createElement("mark"), { textContent: size }),
        onRender: (wrapper) => (wrapper.firstChild.textContent += "!"),
      });
      const text = `<section class="secret">Hush</section>@UUID[Actor.${id}] [[/r 3d]] [[/pool 4d]]`;
      const { implementation } = foundry.applications.ux.TextEditor;
      const box = document.body.appendChild(document.createElement("div"));
      box.innerHTML = await implementation.enrichHTML(text);
      const [link, core, custom] = [".content-link", ".inline-roll", "mark"].map(
        (s) => box.querySelector(s).textContent,
      );
      box.remove();
      const secrets = [box.innerHTML, await implementation.enrichHTML(text, { secrets: true })].map((s) =>
        s.includes("Hush"),
      );
      return { link, core, custom, secrets };
    }, id);
    expect(found).toEqual({ link: "Ash", core: "3d", custom: "4d!", secrets: [false, true] });
  });
});
