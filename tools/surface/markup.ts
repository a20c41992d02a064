/**
 * Reads the classes, ids, attributes, custom elements and CSS variables that a text mentions. Each token is spelt as
 * a selector would spell it.
 */
import ts from "typescript";

export const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found = ""]) => found);

const attributesIn = (text: string): string[] => matches(text, /(?<![\w/-])(data-[a-z-]+)/g).map((name) => `[${name}]`);

const actionsIn = (text: string): string[] => matches(text, /\b(data-action="\w+")/g).map((pair) => `[${pair}]`);

export function tokensInSelector(selector: string): string[] {
  const outsideBrackets = selector.replace(/\[.*?\]/g, "");
  return [
    ...matches(outsideBrackets, /([.#][a-z][\w-]*)/gi),
    ...matches(outsideBrackets, /(?:^|[\s,>+~(])([a-z]+-[a-z-]+)/g),
    ...attributesIn(selector),
    ...actionsIn(selector),
  ];
}

export function tokensInStyles(css: string): string[] {
  const bare = css.replace(/\/\*.*?\*\//gs, "");
  const selectors = matches(bare, /([^{};]+)\{/g).filter((selector) => !/^\s*(@|[\d.]+%)/.test(selector));
  return [...selectors.flatMap(tokensInSelector), ...matches(bare, /var\((--[\w-]+)/g)];
}

export function tokensInTemplate(template: string): string[] {
  const html = template.replace(/\{\{.*?\}\}+/gs, " ");
  return [
    ...matches(html, /\bclass="([^"]*)"/g).flatMap((names) => matches(names, /(\S+)/g).map((name) => `.${name}`)),
    ...matches(html, /<([a-z]+-[a-z-]+)/g),
    ...attributesIn(html),
    ...actionsIn(html),
  ];
}

/** The attributes that a script names, in full or through `dataset`. */
export const attributesInScript = (script: string): string[] => [
  ...attributesIn(script.replace(/\/\*.*?\*\//gs, "")),
  ...matches(script, /\bdataset\.(\w+)/g).map((key) => `[data-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}]`),
];

const SEARCHES = /\b(querySelector|querySelectorAll|closest|closestTo|matches)$/;

/** The selector that a call looks for in a page. */
export function selectorAt(checker: ts.TypeChecker, node: ts.Node): string | undefined {
  const sought = ts.isCallExpression(node) && node.arguments.at(-1);
  const method = sought ? node.expression.getText() : "";
  const isById = method.endsWith("getElementById");
  if (!sought || !(isById || SEARCHES.test(method))) return undefined;
  if (ts.isTemplateExpression(sought)) return sought.getText().replace(/`|\$\{.*?\}/g, "");
  const type = checker.getTypeAtLocation(sought);
  return type.isStringLiteral() ? (isById ? "#" : "") + type.value : undefined;
}
