import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { IS_RELEASE } from "../extent.ts";
import { gitUrl, projectUsing, shell, tarball } from "./installed.ts";
import { fetchText, startPractice } from "./running-table.ts";
import { readTree } from "./scratch.ts";

describe("the package, outside the checkout", () => {
  it.each([["the npm pack tarball", tarball], ...(IS_RELEASE ? [["a local git URL", gitUrl]] : [])])(
    "installs, serves the practice table and exports the rules from %s",
    { timeout: 900_000 },
    async (_name, source) => {
      const { project, bin } = await projectUsing(source, {
        "roll.mjs": `import { resolveAction } from "grimwild-community/rules";
        console.log(resolveAction({ dice: [2, 6], thorns: [7] }).outcome);`,
      });
      expect(await shell("node roll.mjs", project)).toBe("messy");

      await shell("npm exec --no -- grimwild-community install --data-dir foundry", project);
      const system = join(project, "foundry/Data/systems/grimwild-community");
      expect(readTree(system)).toEqual(readTree(join(project, "node_modules/grimwild-community/dist/system")));
      const {
        esmodules,
        styles,
        languages,
        packs = [],
      } = JSON.parse(readFileSync(join(system, "system.json"), "utf8"));
      const promised = [
        ...esmodules,
        ...styles.map(({ src }) => src),
        ...[...languages, ...packs].map(({ path }) => path),
      ];
      expect(promised.filter((path) => !existsSync(join(system, path)))).toEqual([]);

      const { url } = await startPractice([], { bin });
      const page = await fetchText(`${url}/game?user=Gamemaster`);
      const files = [...page.matchAll(/<(?:script|link)[^>]* (?:src|href)="([^"]+)"/g)].map(
        ([, path]) => new URL(path, url),
      );
      expect(files.length).toBeGreaterThan(0);
      await Promise.all(files.map(fetchText));
      expect(await fetchText(`${url}/systems/grimwild-community/${esmodules[0]}`)).toBe(
        readFileSync(join(system, esmodules[0]), "utf8"),
      );
    },
  );
});
