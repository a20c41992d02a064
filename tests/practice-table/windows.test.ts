import { afterEach, beforeAll, expect, test } from "vitest";
import { forEachGeneration } from "../table/support/index.ts";
import { closeWindows, createHero, openSheet, openWindowsTable } from "./windows-table.ts";

const styleOf = (locator, name) => locator.evaluate((node, name) => getComputedStyle(node)[name], name);

async function dragBy(handle, x, y) {
  const { mouse } = handle.page();
  const box = await handle.boundingBox();
  await mouse.move(box.x + 8, box.y + 8);
  await mouse.down();
  await mouse.move(box.x + 8 + x, box.y + 8 + y, { steps: 2 });
  await mouse.up();
}

forEachGeneration((generation) => {
  let gm, heroId;
  beforeAll(async () => {
    gm = await (await openWindowsTable(generation)).join("Gamemaster");
    heroId = await createHero(gm);
  });
  afterEach(() => closeWindows(gm));

  test("options merge down the class chain, and arrays are joined", async () => {
    const options = await gm.evaluate(() => {
      class Parent extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = { classes: ["a"], position: { width: 1, height: 2 } };
      }
      class Child extends Parent {
        static DEFAULT_OPTIONS = { classes: ["b"], position: { width: 3 } };
      }
      new Child({ classes: ["c"] });
      const { classes, position } = new Child({ classes: ["d"] }).options;
      return { classes, position };
    });
    expect(options).toEqual({ classes: ["application", "a", "b", "d"], position: { width: 3, height: 2 } });
  });

  test("a closed window renders only by force, and then in Foundry's order", async () => {
    const steps =
      "_canRender _configureRenderOptions _prepareContext _preFirstRender _preRender _renderFrame _renderHTML _replaceHTML _insertElement _onFirstRender _onRender hook _postRender".split(
        " ",
      );
    const calls = await gm.evaluate(async (steps) => {
      const calls = [];
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Traced extends HandlebarsApplicationMixin(ApplicationV2) {}
      for (const step of steps) {
        const inherited = Traced.prototype[step];
        Traced.prototype[step] = function (...args) {
          calls.push(step);
          return inherited.apply(this, args);
        };
      }
      Hooks.once("renderTraced", () => calls.push("hook"));
      await (await new Traced().render()).render({ force: true });
      return calls;
    }, steps);
    expect(calls).toEqual(["_canRender", ...steps]);
  });

  test("a window moves, resizes, minimises and closes on Escape", async () => {
    const sheet = await openSheet(gm, await createHero(gm));
    const before = await sheet.boundingBox();
    await dragBy(sheet.locator(".window-title"), 50, 30);
    await dragBy(sheet.locator(".window-resize-handle"), 40, 20);
    expect(await sheet.boundingBox()).toMatchObject({ x: 270, y: 50, width: 440 });
    expect((await sheet.boundingBox()).height).toBeCloseTo(before.height + 20, -0.5);
    await sheet.locator(".window-title").dblclick();
    expect(await sheet.locator(".window-content").isVisible()).toBe(false);
    await gm.keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
  });

  test("a dialog gives its callback's result, or its button's action, or null when dismissed", async () => {
    const answer = async (method, config, act) => {
      const result = gm.evaluate(
        ([method, config]) => foundry.applications.api.DialogV2[method](config),
        [method, config],
      );
      await gm.locator("dialog").waitFor();
      await act(gm.locator("dialog"));
      await gm.locator("dialog").waitFor({ state: "detached" });
      return result;
    };
    const press = (name) => (dialog) => dialog.getByRole("button", { name }).click();
    expect(await answer("confirm", {}, press("No"))).toBe(false);
    expect(await answer("confirm", {}, press("Close window"))).toBe(null);
    expect(await answer("prompt", { modal: true }, () => gm.keyboard.press("Escape"))).toBe(null);
    expect(await answer("wait", { buttons: [{ action: "flee", label: "Flee" }] }, press("Flee"))).toBe("flee");

    const content = `<input name="a.b" type="number"><input name="name" value="x"><input name="name" value="y">
      <input name="off" disabled><input name="fixed" value="z" readonly><input name="tick" type="checkbox">
      <input name="pick" type="radio" value="1"><input name="pick" type="radio" value="2" checked>`;
    const values = await answer("input", { content }, (dialog) => dialog.locator("[name='a.b']").press("Enter"));
    expect(values).toEqual({ "a.b": null, name: ["x", "y"], fixed: "z", tick: false, pick: "2" });
  });

  test("a dialog's string is sanitised, and its div is not", async () => {
    const markup = '<b class="x" onclick="void 0">Hi</b><svg></svg>';
    const shown = await gm.evaluate(async (markup) => {
      const contents = [markup, Object.assign(document.createElement("div"), { innerHTML: markup })];
      const buttons = [{ action: "ok", label: "OK" }];
      const dialogs = contents.map((content) =>
        new foundry.applications.api.DialogV2({ content, buttons }).render(true),
      );
      return (await Promise.all(dialogs)).map(({ element }) => element.querySelector(".dialog-content").innerHTML);
    }, markup);
    expect(shown).toEqual(['<b class="x">Hi</b>', markup]);
  });

  test("the system's weakest rule beats the table's, and the awkward styles can be switched off", async () => {
    const sheet = await openSheet(gm, heroId);
    expect(await styleOf(sheet.locator(".window-content"), "padding")).toBe("7px");
    const count = sheet.getByRole("button", { name: "Count" });
    expect((await count.boundingBox()).width).toBe(384);
    await gm.evaluate(() => (ui.sidebar.expand(), ui.settings.activate()));
    await gm.getByLabel("Awkward element styles").uncheck();
    expect((await count.boundingBox()).width).toBeLessThan(100);
    await gm.getByLabel("Awkward element styles").check();
  });

  test("windows follow the theme, and the chat log stays light", async () => {
    const sheet = await openSheet(gm, heroId);
    await gm.evaluate(() => (ui.sidebar.expand(), ui.settings.activate()));
    for (const theme of ["dark", "light"]) {
      await gm.getByLabel("Theme").selectOption(theme);
      expect(await gm.locator(`body.theme-${theme}`).count()).toBe(1);
      expect(await styleOf(sheet, "colorScheme")).toBe(theme);
      expect(await styleOf(gm.locator("#chat .chat-log.themed.theme-light"), "colorScheme")).toBe("light");
    }
  });

  if (generation === 13) {
    test("windows cannot be detached", async () => {
      const members = await gm.evaluate(() =>
        Object.getOwnPropertyNames(foundry.applications.api.ApplicationV2.prototype),
      );
      expect(members).toContain("render");
      expect(members.filter((name) => /detach|attachWindow|child/i.test(name))).toEqual([]);
    });
  }

  if (generation === 14) {
    test("a window works in a second document, and takes its children there", async () => {
      await openSheet(gm, heroId);
      const [popup] = await Promise.all([
        gm.waitForEvent("popup"),
        gm.evaluate(async (id) => void (await game.actors.get(id).sheet.detachWindow()), heroId),
      ]);
      expect(await gm.locator(".hero-sheet").count()).toBe(0);
      expect(await styleOf(popup.locator(".window-content"), "padding")).toBe("7px");
      await popup.getByLabel("Luck").fill("9");
      await popup.keyboard.press("Tab");
      await gm.waitForFunction((id) => game.actors.get(id).system.luck === 9, heroId);

      const isOurs = await gm.evaluate(async (id) => {
        const { sheet } = game.actors.get(id);
        await sheet.renderChild(new foundry.applications.api.DialogV2({ buttons: [{ action: "ok", label: "OK" }] }));
        return sheet.element.querySelector(".scroller") instanceof HTMLElement;
      }, heroId);
      expect(isOurs).toBe(false);
      expect(await popup.locator("dialog").count()).toBe(1);

      await gm.evaluate(async (id) => void (await game.actors.get(id).sheet.attachWindow()), heroId);
      expect(await gm.locator(".hero-sheet, dialog").count()).toBe(2);
      await expect.poll(() => popup.isClosed()).toBe(true);
    });
  }
});
