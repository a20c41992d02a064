import { spawnSync } from "node:child_process";
import { Session } from "node:inspector/promises";
import { describe, expect, it } from "vitest";
import { composeYaml, valueOf } from "../../src/convert/limited-yaml.ts";
import { toHtml } from "../../tools/packs/markdown.ts";
import { BIN, scratch } from "../cli/scratch.ts";
import { convertFiles } from "../convert/importing/converting.ts";
import { inTurns, megabytesOf, millisecondsOf, reportRatio } from "./figures.ts";

/**
 * A command's start-up hides some growth, so each reader is also measured alone. There, linear work measures 10, give
 * or take the collector's pauses and the doubling of arrays, and quadratic work measures 100.
 */
const MOST = { command: 10, readersTime: 20, readersMemory: 12 };

const linesOf = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

const resolver = { link: (kind, key) => ({ uuid: `${kind}.${key}`, name: key }), picture: String, removed() {} };
const STATS = "type: monster\n_id: Troll00000000000\nsystem: { role: brute }\n";

/** Each has its reader, and the files and arguments of a command that uses it. */
const MARKDOWN = {
  read: (text) => expect(toHtml(text, resolver).length).toBeGreaterThan(text.length),
  files: (text) => ({
    "module.yaml": "{ id: long, title: Long, version: 1.0.0 }",
    "packs/talents/long.json": JSON.stringify({ name: "Long", icon: "drum", text }),
  }),
  args: ["pack", "check", "."],
};
const YAML = {
  read: (text) => expect(composeYaml(text).map(valueOf)).toHaveLength(1),
  files: (text) => ({ "long.yaml": `name: Troll\n${STATS}${text}` }),
  args: ["convert", "long.yaml", "--output", "out.json"],
};
const NOTATION = {
  read: async (text) => expect((await convertFiles({ "long.txt": text })).documents).toHaveLength(1),
  files: (text) => ({ "long.txt": text }),
  args: ["convert", "long.txt", "--output", "out.json"],
};

const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";

/** Runs the command in a 512 MB heap, and gives the most memory that its process held. */
function peakMegabytesOf(args, cwd) {
  const options = ["--max-old-space-size=512", "--import", PRINT_PEAK];
  const { status, stdout, stderr } = spawnSync(process.execPath, [...options, BIN, ...args], { cwd, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return Number(stdout.trim().split("\n").at(-1)) / 1000;
}

describe.each([
  ["Markdown paragraphs", MARKDOWN, 2000, (n) => "A *fine* **day** for [it](talent:frenzy).\n\n".repeat(n)],
  ["Markdown links left open", MARKDOWN, 20_000, (n) => "[a](".repeat(n)],
  ["YAML fields", YAML, 3000, (n) => linesOf(n, (at) => `key${at}: value ${at}`)],
  ["YAML rows", YAML, 1500, (n) => `rows:\n${linesOf(n, (at) => `- { name: Row ${at}, text: "More\\nwords" }`)}`],
  ["Enemies in one block", NOTATION, 2000, (n) => `THE HORDE\n${linesOf(n, (at) => `3 orcs${at} (tough brutes)`)}`],
  ["Traits in one block", NOTATION, 2000, (n) => `6d | Troll\n${linesOf(n, (at) => `* scar number ${at}`)}`],
  ["A kit's notes", NOTATION, 1000, (n) => `Story kit: Long\n${linesOf(n, (at) => `## Day ${at}\nIt *rains* on.\n`)}`],
  [
    "A kit's pieces",
    NOTATION,
    1000,
    (n) => `# Long\nUSEFUL PIECES\n${linesOf(n, (at) => `Well ${at}: Deep.\n- cold`)}`,
  ],
  ["A monster's table", NOTATION, 2000, (n) => `Monster: Hag\nTable: Owed\n${linesOf(n, (at) => `- debt ${at}`)}`],
  ["Traits in HTML", NOTATION, 2000, (n) => `<p>6d | Troll</p>${linesOf(n, (at) => `<p>✱ <em>scar ${at}</em></p>`)}`],
])("%s", (what, { read, files, args }, usual, textOf) => {
  const texts = [textOf(10 * usual), textOf(usual)];
  const measuring = (works, measure) => works.map((work) => () => measure(work));

  it("through the command", async () => {
    const runs = texts.map((text) => scratch(files(text))).map((folder) => () => peakMegabytesOf(args, folder));
    const time = await inTurns(measuring(runs, millisecondsOf), { rounds: 3, warmUp: 0 });
    const memory = await inTurns(runs, { rounds: 1, warmUp: 0 });
    reportRatio(`${what} at ten times the size, command's time`, time, "ms", { atMost: MOST.command });
    reportRatio(`${what} at ten times the size, command's peak memory`, memory, "MB", { atMost: MOST.command });
  });

  it("in the reader alone", async () => {
    const session = new Session();
    session.connect();
    const allocatedBy = (work) => megabytesOf((...request) => session.post(...request), work);
    const readings = texts.map((text) => () => read(text));
    const time = await inTurns(measuring(readings, millisecondsOf), { rounds: 5, warmUp: 1 });
    const memory = await inTurns(measuring(readings, allocatedBy), { rounds: 1, warmUp: 0 });
    session.disconnect();
    reportRatio(`${what} at ten times the size, reader's time`, time, "ms", { atMost: MOST.readersTime });
    reportRatio(`${what} at ten times the size, reader's memory`, memory, "MB", { atMost: MOST.readersMemory });
  });
});
