import { InvalidArgumentError } from "commander";
import { resolve } from "node:path";
import { withHome } from "./paths.ts";

/** An empty value, which is what an unset shell variable gives, would otherwise mean the current folder. */
export function parsePath(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It must name a folder.");
  return resolve(withHome(value));
}

/** It stays relative, as messages show it. */
export function parseFile(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It must name a file.");
  return withHome(value);
}

export function parsePort(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535) {
    throw new InvalidArgumentError("It must be a whole number from 0 to 65535.");
  }
  return Number(value);
}
