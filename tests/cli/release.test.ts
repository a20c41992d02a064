import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { VERSION } from "../../tools/cli/this-package.ts";
import { packageRelease } from "../../tools/release/package-release.ts";
import { CHECKOUT, readTree, runCli, scratch } from "./scratch.ts";

const baseUrl = "https://example.com/releases";
const release = (out, ...options) =>
  runCli(["--base-url", baseUrl, "--out", out, ...options], { bin: join(CHECKOUT, "dist/lib/tools/release/main.js") });
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
const systemOf = (version) =>
  scratch({ "system.json": JSON.stringify({ id: "a", version, compatibility: { minimum: "13" }, packs: [] }) });

it("a release has the links that it is given, in its manifest and in its zip", () => {
  const links = {
    url: "https://example.com/a",
    bugs: "https://example.com/a/issues",
    readme: "https://example.com/a#b",
  };
  const out = scratch();
  expect(release(out, ...Object.entries(links).flatMap(([name, link]) => [`--${name}`, link])).status).toBe(0);
  expect(manifestIn(out)).toMatchObject(links);
  const zip = unzipSync(readFileSync(join(out, `v${VERSION}/grimwild-community.zip`)));
  expect(JSON.parse(Buffer.from(zip["system.json"]))).toMatchObject(links);
});

it("a link that is no web address is refused", async () => {
  const options = { systemDir: systemOf("1.0.0"), outDir: scratch(), baseUrl, bugs: "/issues" };
  await expect(packageRelease(options)).rejects.toThrow("must be an http or https address");
  expect(readdirSync(options.outDir)).toEqual([]);
});

it("a release is not written over the system's own manifest, or into its build", async () => {
  const [systemDir, checkout] = [systemOf("1.0.0"), systemOf("1.0.0")];
  const before = readTree(checkout);
  for (const outDir of [checkout, systemDir, join(systemDir, "out")])
    await expect(packageRelease({ systemDir, outDir, baseUrl })).rejects.toThrow("the system's own files");
  expect([readTree(systemDir), readTree(checkout)]).toEqual([before, before]);
});

it("an older release leaves the newest manifest as it is", async () => {
  const outDir = scratch();
  for (const version of ["1.9.0", "1.10.0", "1.9.1"])
    await packageRelease({ systemDir: systemOf(version), outDir, baseUrl });
  expect([manifestIn(outDir).version, manifestIn(join(outDir, "v1.9.1")).version]).toEqual(["1.10.0", "1.9.1"]);
});
