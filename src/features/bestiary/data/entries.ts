import { type Indexed, indexed } from "../../../data/content.ts";
import { loadRoles, roleCalled } from "../../../data/roles.ts";
import { type MonsterContent, TIERS } from "../../../rules/opposition.ts";
import type { Entry } from "../rules/search.ts";

type IndexedFoe = Indexed & { system?: Partial<Pick<MonsterContent, "tier" | "role" | "family">> };

/** The monsters of every compendium by name, and then the encounters. No document is loaded. */
export async function listBestiary(): Promise<Entry[]> {
  const roles = await loadRoles();
  const actors: IndexedFoe[] = await indexed("Actor", ["system.tier", "system.role", "system.family"]);
  return actors
    .filter(({ uuid, type }) => uuid.startsWith("Compendium.") && (type === "monster" || type === "encounter"))
    .map(({ uuid, name, img, type, system: { tier = "", role = "", family = "" } = {} }): Entry => {
      const known = roleCalled(roles, role);
      const roleWords = [role, known?.name, known?.system.key, known?.system.aliases].join(" ");
      return {
        uuid,
        name,
        img: img ?? "",
        isEncounter: type === "encounter",
        tier: TIERS.find((each) => each === tier) ?? "",
        role: known?.name ?? role,
        roleWords,
        family,
      };
    })
    .sort((a, b) => Number(a.isEncounter) - Number(b.isEncounter) || a.name.localeCompare(b.name));
}
