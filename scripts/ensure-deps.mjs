// Lets every npm script work from a bare clone. `--ignore-scripts` keeps `prepare` from calling the build again.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/vite/package.json")) {
  const install = "npm ci --include=dev --ignore-scripts --global=false --dry-run=false";
  process.exit(spawnSync(install, { stdio: ["ignore", 2, 2], shell: true }).status ?? 1);
}
