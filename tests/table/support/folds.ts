/** Reaches what is a press or two away, by the presses that a user would make. */
import { setTimeout as pause } from "node:timers/promises";

const within = (name, more = "") => `ancestor::*[contains(concat(" ", @class, " "), " ${name} ")${more}]`;

/**
 * A question that is folded as a whole, such as "Roll for them", is for a test to open by name. This is XPath, since that
 * asks the browser about the few controls found, where CSS would have Playwright walk the whole page.
 */
const FOLDABLE = `xpath=self::*[${within("gw-menu")} or (${within("gw-message")} and ${within("gw-step")}
  and not(${within("gw-joined")}) and not(${within("gw-prompt", " and self::details and not(@open)")}))]`;
const ONE_TRY_MS = 2500;
const PATIENCE_MS = Number(process.env.ACTION_TIMEOUT ?? 30_000);

/** Runs in the page. Gives the control that must be pressed next before this one can be seen, or nothing. */
function nextOpener(control) {
  const thread = control.closest(".gw-thread");
  const closed = control.closest("details:not([open])");
  if (control.closest(".gw-menu:not(:popover-open)")) return document.querySelector(".gw-opens-menu");
  if (thread?.matches(".gw-folded")) return thread.querySelector(".gw-gist");
  if (control.closest(".gw-rare") && !thread.matches(".gw-detailed")) return thread.querySelector("[data-toggle=more]");
  return thread && closed ? closed.querySelector("summary") : null;
}

/** Gives how many presses it took. */
export async function openWayTo(locator) {
  for (let presses = 0, end = Date.now() + PATIENCE_MS; ;) {
    const opener = (await locator.evaluateHandle(nextOpener)).asElement();
    if (!opener) return presses;
    await opener.click({ timeout: ONE_TRY_MS }).then(
      () => presses++,
      (error) => {
        // The card may have been drawn again, or have moved on to a newer message.
        if (!/not attached|Timeout/.test(error.message) || Date.now() > end) throw error;
      },
    );
  }
}

/** Opens the cards that these are on. */
export const unfoldCards = (locator) =>
  locator.evaluateAll((all) => all.forEach((each) => each.closest(".gw-folded")?.querySelector(".gw-gist").click()));

const isOutOfSight = (locator) => locator.evaluateAll((all) => all.length === 1 && !all[0].checkVisibility());

function opening(locator) {
  const own = Object.getPrototypeOf(locator);
  for (const name of ["click", "dblclick", "fill", "hover", "focus", "press", "waitFor"]) {
    locator[name] = async (...args) => {
      if (name === "waitFor" && args[0]?.state) return own.waitFor.apply(locator, args);
      await openWayTo(locator);
      const action = own[name].apply(locator, args);
      const hasEnded = action.then(
        () => true,
        () => true,
      );
      // A card can fold, or move down the log, between its opening and the press.
      while (!(await Promise.race([hasEnded, pause(ONE_TRY_MS, false)])))
        if (await isOutOfSight(locator)) await Promise.race([hasEnded, openWayTo(locator).catch(() => 0)]);
      return action;
    };
  }
  for (const name of ["first", "last", "nth"]) locator[name] = (...args) => opening(own[name].apply(locator, args));
  return locator;
}

/** `seen` finds what is in sight, and `all` what is hidden too. A control that is folded away still counts as there. */
export const behindFolds = (seen, all) => opening(seen.or(all.locator(FOLDABLE)));

/** Playwright counts an icon's glyph as part of a hidden button's name. */
export function hiddenName(name) {
  const pattern = typeof name === "string" ? `^${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$` : name.source;
  return new RegExp(pattern.replace(/^\^/, "^[\\ue000-\\uf8ff ]*"), name.flags);
}
