/** The members that the system declares for itself, where the community's types lack them or are too strict. */
import ts from "typescript";
import { isFoundrys, isOurs, variantsOf } from "./program.ts";

const DEPTH = 5;

/** Foundry adds to `Array` too, so one declaration is not enough. */
const isFoundrysType = (type: ts.Type): boolean => type.getSymbol()?.declarations?.every(isFoundrys) ?? false;

function innerTypes(checker: ts.TypeChecker, type: ts.Type): ts.Type[] {
  const isReference = (type as ts.ObjectType).objectFlags & ts.ObjectFlags.Reference;
  return [
    ...(isReference ? checker.getTypeArguments(type as ts.TypeReference) : []),
    ...type
      .getCallSignatures()
      .flatMap((call) => [call.getReturnType(), ...call.parameters.map((one) => checker.getTypeOfSymbol(one))]),
  ];
}

function comesFromFoundry(checker: ts.TypeChecker, type: ts.Type): boolean {
  return variantsOf(type).some(
    (variant) =>
      isFoundrysType(variant) ||
      (checker.isArrayLikeType(variant) &&
        innerTypes(checker, variant).some((inner) => inner !== variant && comesFromFoundry(checker, inner))),
  );
}

/** Our own data lies under these, whatever holds them. */
const OUR_DATA = ["system", "flags"];

function declaredIn(checker: ts.TypeChecker, type: ts.Type, depth: number): string[] {
  if (depth === 0) return [];
  return variantsOf(type).flatMap((variant) => {
    if (isFoundrysType(variant)) return [];
    const ours = variant
      .getProperties()
      .filter(({ declarations }) => declarations?.some((node) => isOurs(node) && ts.isTypeElement(node)));
    const held = ours.filter(({ name }) => !OUR_DATA.includes(name)).map((member) => checker.getTypeOfSymbol(member));
    return [
      ...ours.map(({ name }) => name),
      ...[...held, ...innerTypes(checker, variant)].flatMap((inner) => declaredIn(checker, inner, depth - 1)),
    ];
  });
}

const uncast = (node: ts.Expression): ts.Expression =>
  ts.isAsExpression(node) || ts.isParenthesizedExpression(node) ? uncast(node.expression) : node;

function isFoundrysObject(checker: ts.TypeChecker, node: ts.Expression): boolean {
  const text = node.getText();
  if (text.endsWith(".toObject()")) return false;
  return /^(game|CONFIG)[.[][\w.\]]+$/.test(text) || comesFromFoundry(checker, checker.getTypeAtLocation(node));
}

export function undeclaredAt(checker: ts.TypeChecker, node: ts.Node): string[] {
  if (ts.isVariableDeclaration(node) && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient)
    return [node.name.getText()];
  const isCast = ts.isAsExpression(node) && isFoundrysObject(checker, uncast(node));
  // As in `querySelector<OneOfFoundrysElements>(…)`.
  const isElement = ts.isCallExpression(node) && node.typeArguments && /querySelector/.test(node.expression.getText());
  return isCast || isElement ? declaredIn(checker, checker.getTypeAtLocation(node), DEPTH) : [];
}
