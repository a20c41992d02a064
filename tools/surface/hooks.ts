import ts from "typescript";
import { variantsOf } from "./program.ts";

/** Every string that an expression can be. One that cannot be worked out is given as it is written. */
function valuesOf(checker: ts.TypeChecker, node: ts.Expression): string[] {
  if (ts.isTemplateExpression(node)) {
    return node.templateSpans.reduce(
      (starts, { expression, literal }) =>
        starts.flatMap((start) => valuesOf(checker, expression).map((value) => start + value + literal.text)),
      [node.head.text],
    );
  }
  return variantsOf(checker.getTypeAtLocation(node)).map((type) =>
    type.isStringLiteral() ? type.value : `<${node.getText()}>`,
  );
}

export function hooksAt(checker: ts.TypeChecker, node: ts.Node): string[] {
  if (!ts.isCallExpression(node) || !/^hooks\.(on|once)$/i.test(node.expression.getText())) return [];
  return node.arguments.slice(0, 1).flatMap((name) => valuesOf(checker, name));
}
