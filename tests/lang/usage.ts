/** Finds the strings that the code and templates ask for. The compiler expands keys such as `Stat.${stat}`. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { compile } from "../stand-in/inventions.ts";

export const filesIn = (folder, extension) =>
  readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith(extension) ? join(folder, name) : []));

const isCounted = (child) => Object.keys(child).join() === "one,other";

/** The dotted key of each string in a tree. The plural forms of one string share its key. */
export const keysIn = (tree) =>
  Object.entries(tree).flatMap(([name, child]) =>
    typeof child === "string" || isCounted(child) ? name : keysIn(child).map((key) => `${name}.${key}`),
  );

const quotedIn = (template) =>
  [...readFileSync(template, "utf8").matchAll(/["']([\w.-]+)["']/g)].map(([, text]) => text);

/** For a key whose type is cast or too wide to expand. It may be the start of a longer key. */
function patternOf({ head, templateSpans }) {
  const fixed = [head, ...templateSpans.map(({ literal }) => literal)].map(({ text }) => text.replace(/\W/g, "\\$&"));
  return new RegExp(`^GWC\\.${fixed.join("[\\w.]+")}(\\.\\w+)?$`);
}

const isFullKey = (text) => /^GWC\.\w/.test(text);

/**
 * `asked` has the keys that are certainly looked up, and `isUsed` says whether a key can be. A type that is derived
 * from the strings allows all of them, so each part of a key must also be written out somewhere.
 */
export function usageIn(sources, templates, extraFiles = {}) {
  const program = compile(sources, extraFiles);
  const checker = program.getTypeChecker();
  const written = templates.flatMap(quotedIn);
  const asked = written.filter(isFullKey);
  const possible = new Set(asked);
  const patterns = [];
  const valuesOf = (node) => {
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).flatMap((each) =>
      each.isStringLiteral() ? `GWC.${each.value}` : [],
    );
  };

  function visit(node) {
    if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) written.push(node.text);
    // A literal that names a group, such as "Vocabulary.word.any", may be joined to a word later.
    if (ts.isStringLiteralLike(node) && /^[A-Z]\w*(\.\w+)+$/.test(node.text))
      patterns.push(patternOf({ head: node, templateSpans: [] }));
    if (ts.isObjectLiteralElementLike(node) && node.name?.text) written.push(node.name.text);
    if (ts.isStringLiteralLike(node)) possible.add(`GWC.${node.text}`).add(node.text);
    if (ts.isStringLiteralLike(node) && isFullKey(node.text)) asked.push(node.text);
    if (ts.isTemplateExpression(node)) {
      const keys = node.getText().includes(" as ") ? [] : valuesOf(node);
      for (const key of keys) possible.add(key);
      if (keys.length === 0 && /^[A-Z]\w*\./.test(node.head.text)) patterns.push(patternOf(node));
    }
    if (ts.isCallExpression(node) && ["t", "fullKey"].includes(node.expression.getText()))
      asked.push(...valuesOf(node.arguments[0]));
    ts.forEachChild(node, visit);
  }
  for (const file of [...sources, ...Object.keys(extraFiles)]) visit(program.getSourceFile(file));

  const parts = new Set(written.flatMap((text) => text.split(".")));
  return {
    asked: [...new Set(asked)],
    isUsed: (key) =>
      (possible.has(key) || patterns.some((pattern) => pattern.test(key))) &&
      key.split(".").every((part) => parts.has(part)),
  };
}
