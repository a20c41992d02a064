import { edition } from "../platform/settings.ts";
import { indexed } from "./content.ts";
import type { RoleItem } from "./items/role.ts";

/** The roles of the world, of modules and of the system, in that order of precedence. */
export async function loadRoles(): Promise<RoleItem[]> {
  const entries = (await indexed("Item", [])).filter(({ type }) => type === "role");
  const roles: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
  return roles.filter((role) => role instanceof Item) as RoleItem[];
}

/** The role that some free text names, in the singular or the plural. */
export function roleCalled(roles: readonly RoleItem[], text: string): RoleItem | undefined {
  const wanted = text.trim().toLowerCase();
  const isWanted = (word: string): boolean => word !== "" && [word, `${word}s`].includes(wanted);
  return roles.find(({ name, system }) =>
    [name, system.key, ...system.aliases.split(",")].some((word) => isWanted(word.trim().toLowerCase())),
  );
}

/** A role's name as this world's edition has it. Any other text is left as it was typed. */
export function roleWord(text: string): string {
  const renamed = Object.entries(edition().renamedRoles).find(([old]) => old === text.trim().toLowerCase());
  return renamed?.[1] ?? text;
}
