import { Refusal } from "../rules/refusal.ts";

export type GameDocument = Actor.Implementation | Item.Implementation;

interface Updatable {
  update(changes: Record<string, unknown>): Promise<unknown>;
}

/** Updates by dotted paths, which Foundry accepts and the types do not. */
export async function updatePaths(
  document: foundry.abstract.Document.Any,
  changes: Record<string, unknown>,
): Promise<boolean> {
  return (await (document as unknown as Updatable).update(changes)) !== undefined;
}

/** An actor or item of this world, on a token or in another actor. Never one in a compendium. */
export function worldDocument(uuid: string): GameDocument | undefined {
  if (!/^(Actor|Item|Scene)\./.test(uuid)) return undefined;
  const found: unknown = fromUuidSync(uuid);
  return found instanceof Actor || found instanceof Item ? (found as GameDocument) : undefined;
}

export function assertInWorld(document: GameDocument): void {
  if (document.pack) throw new Refusal("InCompendium", { name: document.name });
  if (!worldDocument(document.uuid)) throw new Refusal("Deleted");
}

export const owns = (user: User, document: GameDocument | undefined): boolean =>
  user.isGM || Boolean(document?.testUserPermission(user, "OWNER"));

export function assertGm(): void {
  if (!game.user.isGM) throw new Refusal("GmOnly");
}
