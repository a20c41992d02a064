/** Words in angle brackets, such as `<your level>`, look like a tag to Markdown, and would vanish from the page. */

/** The elements that people do write with no closing tag. */
const LEFT_OPEN = /^(br|hr|wbr|col|p|div|span|ul|ol|li|dt|dd|thead|tbody|tr|th|td|b|i|u|em|strong)$/;

/** An opening tag in which no attribute has a value. */
const WORDS_IN_BRACKETS = /<([a-z][\w-]*)(\s[^<>=]*)?>/gi;

/** Gives a function that escapes, in a piece of HTML from this text, each such tag that the text never closes. */
export function escapingPlaceholders(text: string): (html: string) => string {
  const closed = new Set(Array.from(text.matchAll(/<\/([a-z][\w-]*)/gi), ([, name = ""]) => name.toLowerCase()));
  return (html) =>
    html.replace(WORDS_IN_BRACKETS, (tag, name: string, rest: string | undefined) => {
      const isBare = !/\w/.test(rest ?? "");
      const isElement = closed.has(name.toLowerCase()) || (isBare && LEFT_OPEN.test(name.toLowerCase()));
      return isElement ? tag : `&lt;${tag.slice(1)}`;
    });
}
