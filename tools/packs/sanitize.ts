import sanitize from "sanitize-html";
import { FILE_LIMITS, OverLimit } from "../../src/convert/limits.ts";

/** The parser's cost for each tag grows with its depth, so this throws `OverLimit` for HTML that nests too deep. */
export function sanitizeWithinLimit(html: string, options: sanitize.IOptions): string {
  let depth = 0;
  return sanitize(html, {
    ...options,
    onOpenTag(name, attributes) {
      if (++depth > FILE_LIMITS.htmlDepth) throw new OverLimit("tooDeep", FILE_LIMITS.htmlDepth);
      options.onOpenTag?.(name, attributes);
    },
    onCloseTag() {
      depth -= 1;
    },
  });
}
