import DOMPurify from "dompurify";

/** Keeps ordinary markup and form controls, and drops scripts, event attributes, `<style>` and `<svg>`. */
export function cleanHTML(markup: string): string {
  return DOMPurify.sanitize(markup, {
    USE_PROFILES: { html: true },
    ADD_TAGS: ["prose-mirror"],
    ADD_ATTR: ["toggled", "autofocus"],
    FORBID_TAGS: ["style"],
    // Otherwise a control called "name" or "action" would lose its name.
    SANITIZE_DOM: false,
  });
}
