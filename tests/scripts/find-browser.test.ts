import { tmpdir } from "node:os";
import { describe, expect, it } from "vitest";
import { findBrowser, NoBrowserError } from "../../scripts/find-browser.mjs";

const having = (...paths) => ({ home: "/Users/gm", canRun: (path) => paths.includes(path) });

describe("findBrowser", () => {
  it.each([
    ["linux", { PATH: "/bin:/usr/bin" }, "/usr/bin/chromium"],
    ["linux", {}, "/opt/google/chrome/chrome"],
    ["darwin", {}, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
    ["darwin", {}, "/Users/gm/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge"],
    ["win32", { "PROGRAMFILES(X86)": "C:\\x86" }, "C:\\x86\\Microsoft\\Edge\\Application\\msedge.exe"],
    ["win32", { LOCALAPPDATA: "C:\\Local" }, "C:\\Local\\Google\\Chrome\\Application\\chrome.exe"],
  ])("on %s with %j finds %s", (platform, env, path) => {
    expect(findBrowser({ platform, env, ...having(path) })).toBe(path);
  });

  it("prefers the setting to an installed browser", () => {
    const env = { CHROME_PATH: "/mine/chrome", PATH: "/usr/bin" };
    expect(findBrowser({ platform: "linux", env, ...having("/usr/bin/chromium", "/mine/chrome") })).toBe(
      "/mine/chrome",
    );
  });

  it("refuses a wrong setting instead of using another browser", () => {
    const env = { CHROME_PATH: "/typo", PATH: "/usr/bin" };
    expect(() => findBrowser({ platform: "linux", env, ...having("/usr/bin/chromium") })).toThrow(/CHROME_PATH.*typo/);
    expect(() => findBrowser({ env: { CHROME_PATH: tmpdir() } })).toThrow(/not an executable file/);
  });

  it("says how to get a browser when there is none", () => {
    const search = () => findBrowser({ platform: "linux", env: { PATH: "/usr/bin" }, ...having() });
    expect(search).toThrow(NoBrowserError);
    expect(search).toThrow(/apt-get install chromium/);
  });
});
