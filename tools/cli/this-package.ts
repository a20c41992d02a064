import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const manifestPath = require.resolve("grimwild-community/package.json");

/** The name is also the command's name and the system's id. */
export const { name: PACKAGE_NAME, version: VERSION } = require(manifestPath) as { name: string; version: string };

export const packageFile = (path: string): string => join(dirname(manifestPath), path);

export function builtSystemDir(): string {
  const dir = packageFile("dist/system");
  if (!existsSync(join(dir, "system.json")))
    throw new Error(`There is no built system in ${dir}. Run "npm run build".`);
  return dir;
}
