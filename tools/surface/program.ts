import { join, resolve } from "node:path";
import ts from "typescript";
import type { Text } from "./texts.ts";

export interface Program {
  checker: ts.TypeChecker;
  sources: { file: string; source: ts.SourceFile }[];
}

/** Lint keeps Foundry out of these, and a declaration file does not run. */
const WITHOUT_FOUNDRY = /^src\/(features\/\w+\/)?(rules|convert)\/|\.d\.ts$/;

/** Compiles the system's scripts against the community's types for Foundry. */
export function compileSystem(checkout: string, scripts: Text[]): Program {
  const config: unknown = ts.readConfigFile(join(checkout, "tsconfig.json"), (path) => ts.sys.readFile(path)).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, checkout);
  const texts = new Map(scripts.map(({ file, text }) => [resolve(checkout, file), text]));
  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => checkout;
  host.readFile = (path) => texts.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...texts.keys()], options, host);
  const sources = scripts.flatMap(({ file }) => {
    const source = program.getSourceFile(resolve(checkout, file));
    return source && !WITHOUT_FOUNDRY.test(file) ? { file, source } : [];
  });
  return { checker: program.getTypeChecker(), sources };
}

/** Every node that is left when the types are stripped. */
export function* runningNodes(node: ts.Node): Generator<ts.Node> {
  const isHeritage = ts.isExpressionWithTypeArguments(node);
  const isType = ts.isTypeNode(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
  if ((isType && !isHeritage) || ts.isImportDeclaration(node) || ts.isModuleDeclaration(node)) return;
  yield node;
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* runningNodes(child);
}

export const isFoundrys = (node: ts.Node): boolean => /\/foundry-vtt-types\//.test(node.getSourceFile().fileName);

export const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes("/node_modules/");

export const variantsOf = (type: ts.Type): ts.Type[] =>
  type.isUnionOrIntersection() ? type.types.flatMap(variantsOf) : [type];
