import type { Migration } from "./migration.ts";

/** In order: the first makes format 2. Once released, a migration is never changed, moved or removed. */
export const MIGRATIONS: readonly Migration[] = [];
