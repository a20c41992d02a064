/** The pack compiler: `compile` checks a package's entries, and `writeBuild` writes what it made. */
export { type Base, type Build, type Compilation, compile, type Pack } from "./compile.ts";
export { type Fault, formatFault } from "./fault.ts";
export { KINDS } from "./kinds/index.ts";
export { readPack } from "./output/leveldb.ts";
export { writeBuild } from "./output/write.ts";
export type { ContentPackage } from "./package.ts";
export { jsonSchemaOf } from "./source/fields.ts";
export { readBase } from "./system.ts";
