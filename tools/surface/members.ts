/** The members that the community's types declare: those that the system reads, calls, overrides or sets as options. */
import ts from "typescript";
import { isFoundrys, namesAround, variantsOf } from "./program.ts";

/** Names that the types need for their own machinery, and that Foundry does not have. */
const SCAFFOLDING = /^(_?\w*Schema|Internal|Database|CreateData|DiscriminateSubType|Stored|Evaluated|_\w*Options)$/;

/** Foundry adds to `Math`, `Array` and others, which does not make them its own. */
const isBuiltIn = (node: ts.Node): boolean => node.getSourceFile().fileName.includes("/typescript/lib/");

function nameOf(declaration: ts.Declaration): string {
  const names = namesAround(declaration);
  const owners = names.slice(0, -1).filter((name) => !SCAFFOLDING.test(name));
  return [...owners.map((name) => name.replace(/^(_|Internal|Base(?!Package))/, "")), ...names.slice(-1)].join(".");
}

const membersCalled = (checker: ts.TypeChecker, type: ts.Type | undefined, name: string): ts.Symbol[] =>
  type ? variantsOf(type).flatMap((variant) => checker.getPropertyOfType(variant, name) ?? []) : [];

/** The members of its base classes that a member of one of our classes replaces. */
function overridden(checker: ts.TypeChecker, member: ts.ClassElement, name: string): ts.Symbol[] {
  const base = (member.parent as ts.ClassLikeDeclaration).heritageClauses?.[0]?.types[0];
  if (!base) return [];
  const isStatic = ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
  return membersCalled(checker, checker.getTypeAtLocation(isStatic ? base.expression : base), name);
}

function symbolsAt(checker: ts.TypeChecker, node: ts.Identifier): ts.Symbol[] {
  const { parent, text } = node;
  const isKey = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node;
  if (isKey) return membersCalled(checker, checker.getTypeAtLocation(parent.parent), text);
  if (ts.getNameOfDeclaration(parent as ts.Declaration) === node && !ts.isPropertyAccessExpression(parent)) {
    if (ts.isObjectLiteralExpression(parent.parent))
      return membersCalled(checker, checker.getContextualType(parent.parent), text);
    if (ts.isClassElement(parent)) return overridden(checker, parent, text);
  }
  const symbol = checker.getSymbolAtLocation(node);
  if (!symbol) return [];
  return [symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol];
}

/** A window's static settings are seldom annotated, so their keys are read as they are written. */
function settingKeys(object: ts.Node | undefined, path: string): string[] {
  if (!object || !ts.isObjectLiteralExpression(object) || path.endsWith(".actions")) return [];
  return object.properties.flatMap((property) => {
    const key = property.name && `${path}.${property.name.getText()}`;
    return key ? [key, ...settingKeys(ts.isPropertyAssignment(property) ? property.initializer : undefined, key)] : [];
  });
}

export function membersAt(checker: ts.TypeChecker, node: ts.Node): string[] {
  if (ts.isPropertyDeclaration(node) && node.name.getText() === "DEFAULT_OPTIONS")
    return settingKeys(node.initializer, "ApplicationV2.DEFAULT_OPTIONS");
  if (!ts.isIdentifier(node)) return [];
  return symbolsAt(checker, node)
    .flatMap(({ declarations = [] }) => (declarations.some(isBuiltIn) ? [] : declarations))
    .filter((declaration) => isFoundrys(declaration) && !ts.isSourceFile(declaration))
    .map(nameOf);
}
