import { chromium } from "playwright-core";
import { afterAll } from "vitest";
import { findBrowser } from "../../../scripts/find-browser.mjs";

let launching;

/** The one Chromium of this test file. */
export function sharedBrowser() {
  launching ??= chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  return launching;
}

afterAll(async () => {
  await (await launching)?.close();
  launching = undefined;
});
