/**
 * The world on disk. `world.json` is replaced atomically when the table starts and stops. In between, each write adds one
 * line to `changes.jsonl` before it is acknowledged, so its cost does not grow with the world. A kill can leave only an
 * unfinished last line, which nobody was told had been stored.
 */
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { WORLD_DOCUMENTS } from "../shared/constants.ts";
import type { Data } from "../shared/objects.ts";
import { reasonOf } from "./packages.ts";
import { lockWorld } from "./world-lock.ts";

export type WorldData = Record<string, Data[]>;

/** A document's name and id, and its whole record, or null once it is deleted. */
export type Change = [documentName: string, id: string, record: Data | null];

const recordSchema = z.looseObject({ _id: z.string() });
const worldSchema = z.record(z.enum(WORLD_DOCUMENTS), z.array(recordSchema));
const changesSchema = z.array(z.tuple([z.enum(WORLD_DOCUMENTS), z.string(), recordSchema.nullable()]));

function parse<T>(schema: z.ZodType<T>, json: string, file: string): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    const reason = error instanceof z.ZodError ? "it does not hold a practice world" : reasonOf(error);
    const advice = "It has been left as it is. Mend it, or move its folder away to start a new world.";
    throw new Error(`Cannot read the world in ${file}: ${reason}. ${advice}`, { cause: error });
  }
}

export class WorldStore {
  readonly #records = new Map<string, Map<string, Data>>(WORLD_DOCUMENTS.map((name) => [name, new Map()]));
  readonly #worldFile: string;
  readonly #changesFile: string;
  readonly #unlock: () => void;

  constructor(dir: string, newWorld: () => WorldData) {
    this.#worldFile = join(dir, "world.json");
    this.#changesFile = join(dir, "changes.jsonl");
    mkdirSync(dir, { recursive: true });
    this.#unlock = lockWorld(dir);
    try {
      this.#load(newWorld);
      this.#compact();
    } catch (error) {
      this.#unlock();
      throw error;
    }
  }

  get(documentName: string, id: string): Data | undefined {
    return this.#records.get(documentName)?.get(id);
  }

  all(): WorldData {
    return Object.fromEntries([...this.#records].map(([name, records]) => [name, [...records.values()]]));
  }

  commit(changes: Change[]): void {
    appendFileSync(this.#changesFile, `${JSON.stringify(changes)}\n`);
    this.#apply(changes);
  }

  close(): void {
    try {
      this.#compact();
    } finally {
      this.#unlock();
    }
  }

  #load(newWorld: () => WorldData): void {
    const read = (file: string) => readFileSync(file, "utf8");
    const hasChanges = existsSync(this.#changesFile);
    const isNew = !hasChanges && !existsSync(this.#worldFile);
    const world = isNew ? newWorld() : parse(worldSchema, read(this.#worldFile), this.#worldFile);
    for (const [name, records] of Object.entries(world)) {
      this.#apply(records.map((record) => [name, String(record._id), record]));
    }
    const finishedLines = hasChanges ? read(this.#changesFile).split("\n").slice(0, -1) : [];
    for (const line of finishedLines) this.#apply(parse(changesSchema, line, this.#changesFile));
  }

  #apply(changes: Change[]): void {
    for (const [documentName, id, record] of changes) {
      if (record) this.#records.get(documentName)?.set(id, record);
      else this.#records.get(documentName)?.delete(id);
    }
  }

  /** A kill between these two steps is harmless: the changes hold whole records, so they can be applied twice. */
  #compact(): void {
    writeFileAtomic.sync(this.#worldFile, JSON.stringify(this.all()));
    rmSync(this.#changesFile, { force: true });
  }
}
