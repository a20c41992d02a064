import { chromium } from "playwright-core";
import { findBrowser } from "../../../scripts/find-browser.mjs";

let launching;

/** The one Chromium of this worker, which its test files share. It ends with the worker. */
export function sharedBrowser() {
  launching ??= chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  return launching;
}
