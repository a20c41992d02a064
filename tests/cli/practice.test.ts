import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applicationDataDir } from "../../tools/cli/machine.ts";
import { fetchText, startPractice } from "./running-table.ts";
import { runCli, scratch } from "./scratch.ts";

const moduleCalled = (id) => scratch({ "module.json": JSON.stringify({ id, title: id, version: "1.0.0" }) });

async function sessionAt(url) {
  const page = await fetchText(`${url}/game?user=Player 1`);
  return JSON.parse(/id="practice-session">(.*?)<\/script>/.exec(page)[1]);
}

describe("the practice command", () => {
  it("keeps one world for the user, wherever it is run", async () => {
    const home = scratch();
    const usersFiles = applicationDataDir({ platform: process.platform, env: {}, home });
    const file = join(usersFiles, "grimwild-community/practice-world/world.json");
    const readWorld = () => JSON.parse(readFileSync(file, "utf8"));
    await (await startPractice([], { home, cwd: scratch() })).stop();
    const changed = { ...readWorld(), JournalEntry: [{ _id: "0123456789abcdef", name: "Our notes", pages: [] }] };
    writeFileSync(file, JSON.stringify(changed));

    const { url, stop } = await startPractice([], { home, cwd: scratch() });
    expect(await sessionAt(url)).toMatchObject({ generation: 13, modules: [] });
    expect(runCli(["practice", "--port", "0", "--no-open"], { home }).stderr).toMatch(/Another practice table/);
    await stop();
    expect(readWorld()).toEqual(changed);
  });

  it("takes a folder, a generation and several modules", async () => {
    const data = scratch();
    const modules = ["--module", moduleCalled("one"), moduleCalled("two"), "--module", moduleCalled("three")];
    const { url } = await startPractice(["--data", data, "--generation", "14", ...modules]);
    expect(await sessionAt(url)).toMatchObject({
      generation: 14,
      modules: [{ id: "one" }, { id: "two" }, { id: "three" }],
    });
    expect(JSON.parse(readFileSync(join(data, "world.json"), "utf8")).User).toContainEqual(
      expect.objectContaining({ name: "Gamemaster" }),
    );
  });

  it("says so when its port is taken", async () => {
    const { port } = new URL((await startPractice()).url);
    const { status, stderr } = runCli(["practice", "--no-open", "--port", port]);
    expect(stderr.trim()).toBe(`error: Port ${port} is in use. Choose another with --port.`);
    expect(status).toBe(1);
  });
});
