import { Command, InvalidArgumentError } from "commander";
import { join } from "node:path";
import type { PracticeTableOptions } from "../../practice-table/server/index.ts";
import { parsePath, parsePort } from "../arguments.ts";
import { hasCode, messageOf } from "../errors.ts";
import { applicationDataDir, thisMachine } from "../machine.ts";
import { builtSystemDir, PACKAGE_NAME } from "../this-package.ts";

/** Near Foundry's own 30000, so that both can run at once. */
const DEFAULT_PORT = 30013;

interface Options extends Pick<PracticeTableOptions, "port" | "generation"> {
  data: string;
  module?: string[];
  open: boolean;
}

function parseGeneration(value: string): Options["generation"] {
  if (value !== "13" && value !== "14") throw new InvalidArgumentError("It must be 13 or 14.");
  return value === "13" ? 13 : 14;
}

function collectPaths(value: string, earlier: string[] = []): string[] {
  return [...earlier, parsePath(value)];
}

function explain(error: unknown, { port, data }: Options): never {
  const failure = (message: string) => new Error(message, { cause: error });
  const call = error instanceof Error && "syscall" in error ? error.syscall : undefined;
  if (hasCode(error, "EADDRINUSE")) throw failure(`Port ${port} is in use. Choose another with --port.`);
  if (call === "listen") throw failure(`Cannot use port ${port} (${messageOf(error)}). Choose another with --port.`);
  if (call === "mkdir")
    throw failure(`Cannot keep a world in ${data} (${messageOf(error)}). Choose another with --data.`);
  throw error;
}

function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}

/** The address is already on screen, so a machine with no browser is not an error. */
async function openInBrowser(url: string): Promise<void> {
  const warn = () => console.warn("Could not open a browser. Open the address yourself.");
  const { default: open } = await import("open");
  await open(url).then((opener) => opener.on("error", warn), warn);
}

async function practice(options: Options): Promise<void> {
  // Loaded only now, so that the other commands start quickly.
  const { demoWorld } = await import("../demo-world.ts");
  const { startPreview } = await import("../pack/preview.ts");
  const { port, generation, data: dataDir, module: modules = [] } = options;
  const systemDir = builtSystemDir();
  const starting = startPreview({ systemDir, dataDir, port, generation, seed: await demoWorld(systemDir) }, modules);
  const table = await starting.catch((error: unknown) => explain(error, options));
  const stopped = untilStopped();
  console.log(`The practice table is at ${table.url}`);
  console.log(`It stands in for Foundry version ${generation}, and keeps its world in ${dataDir}`);
  if (table.isFollowing) console.log("Save a file of the module, and the table reloads with it.");
  console.log("Press Ctrl+C to stop.");
  if (options.open) await openInBrowser(table.url);
  await stopped;
  await table.close();
}

export function practiceCommand(): Command {
  const usersWorld = join(applicationDataDir(thisMachine()), PACKAGE_NAME, "practice-world");
  return new Command("practice")
    .description("try the system in a browser, without Foundry")
    .option("--port <number>", "the port to serve on, or 0 for any free one", parsePort, DEFAULT_PORT)
    .option("--data <dir>", "the folder that keeps the world", parsePath, usersWorld)
    .option("--generation <13|14>", "the version of Foundry to stand in for", parseGeneration, 13)
    .option("--module <dir...>", "content modules to load, each as its source or already built", collectPaths)
    .option("--no-open", "do not open a browser")
    .action(practice);
}
