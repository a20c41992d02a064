import { chromium } from "playwright-core";
import { findBrowser } from "../../../scripts/find-browser.mjs";

/** The bench measures a browser as users have it. Tests spare it the work that shows nothing. */
export const IS_BENCH = Boolean(process.env.IS_BENCH);

/** A test's pages are too short-lived to repay an optimising compiler. */
const ARGS = ["--disable-gpu", ...(IS_BENCH ? [] : ["--js-flags=--no-opt --no-maglev"])];

let launching;

/** The one Chromium of this worker, which its test files share. It ends with the worker. */
export function sharedBrowser() {
  launching ??= chromium.launch({ executablePath: findBrowser(), args: ARGS });
  return launching;
}
