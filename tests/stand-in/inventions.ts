/** Walks the practice table's `globals` beside the community's types for Foundry. It compares names, not signatures. */
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
export const TABLE = join(CHECKOUT, "tools", "practice-table");

/** Without this, the types describe `game` as it is before Foundry has started. */
const AFTER_START = `export {};
  declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
    interface AssumeHookRan { ready: true }
  }`;

/** Compiles files against the types. `extraFiles` maps the paths of files that are not on disk to their text. */
export function compile(files, extraFiles = {}) {
  const unsaved = { [join(CHECKOUT, "after-start.ts")]: AFTER_START, ...extraFiles };
  const { config } = ts.readConfigFile(join(CHECKOUT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, CHECKOUT);
  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => CHECKOUT;
  host.readFile = (path) => unsaved[resolve(path)] ?? ts.sys.readFile(path);
  return ts.createProgram([...files, ...Object.keys(unsaved)], options, host);
}

function isWrittenByTable(symbol) {
  return symbol.declarations?.some((node) => resolve(node.getSourceFile().fileName).startsWith(TABLE)) ?? false;
}

function isPrivate({ name, valueDeclaration }) {
  const modifiers = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return name.startsWith("#") || name.startsWith("__@") || (modifiers & ts.ModifierFlags.Private) !== 0;
}

function instanceOf(type) {
  return type.getConstructSignatures()[0]?.getReturnType();
}

function isInstance(type) {
  return ((type.symbol?.flags ?? 0) & ts.SymbolFlags.Class) !== 0;
}

/** Within an instance such as `game.user`, only plain objects are opened. Documents lead on to each other without end. */
function isPlainObject(type) {
  return !isInstance(type);
}

/** The path of each member of the `globals` that `file` exports, split by whether Foundry has it too. */
export function compareWithFoundry(program, file) {
  const checker = program.getTypeChecker();
  const [confirmed, invented] = [[], []];
  const unalias = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const typeOf = (symbol) => checker.getNonNullableType(checker.getTypeOfSymbol(unalias(symbol)));
  const membersOf = (type) => checker.getPropertiesOfType(type).filter((member) => !isPrivate(member));

  function lookUp(type, name) {
    for (const option of type.isUnion() ? type.types : [type]) {
      const member = checker.getPropertyOfType(checker.getApparentType(option), name);
      if (member) return typeOf(member);
    }
    return undefined;
  }

  function compare(path, ours, theirs, opens) {
    (theirs ? confirmed : invented).push(path);
    if (!theirs || !opens(ours)) return;
    const instance = instanceOf(ours);
    if (!instance) return compareMembers(`${path}.`, ours, theirs, isInstance(ours) ? isPlainObject : opens);
    compareMembers(`${path}.`, ours, theirs, () => false);
    compareMembers(`${path}#`, instance, instanceOf(theirs) ?? theirs, () => false);
  }

  function compareMembers(prefix, ours, theirs, opens) {
    for (const member of membersOf(ours).filter(isWrittenByTable)) {
      compare(prefix + member.name, typeOf(member), lookUp(theirs, member.name), opens);
    }
  }

  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  for (const member of membersOf(typeOf(exported.find(({ name }) => name === "globals")))) {
    const real = checker.resolveName(member.name, undefined, ts.SymbolFlags.Value, false);
    compare(member.name, typeOf(member), real && typeOf(real), () => true);
  }
  return { confirmed, invented };
}
