import { SYSTEM_ID } from "../stored.ts";
import { type Fields, FORMAT } from "./index.ts";

/** For data that is written to a file: an actor or item, and the items in it, with today's format unless it has one. */
export function withFormat<Source extends object>(source: Source): Source {
  const { system, flags, items } = source as { system?: Fields; flags?: Record<string, Fields>; items?: object[] };
  if (!system) return source;
  const ownFlags = { format: FORMAT, ...flags?.[SYSTEM_ID] };
  return { ...source, flags: { ...flags, [SYSTEM_ID]: ownFlags }, ...(items && { items: items.map(withFormat) }) };
}
