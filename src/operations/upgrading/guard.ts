/** Stamps new documents with today's format, and keeps this version from writing over data in any other. */
import { FORMAT, type StoredData } from "../../convert/migrations/index.ts";
import { formatOf, FORMATTED_DOCUMENTS, hasModel, migratedIds, type Source, worldFormat } from "../../data/format.ts";
import { escapeHtml } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { attempt, warn } from "../../platform/notices.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

interface Stampable {
  documentName: StoredData["documentName"] | "Token";
  type?: string;
  id: string | null;
  pack: string | null;
  flags: unknown;
  items?: Iterable<Stampable>;
  tokens?: Iterable<Stampable>;
  updateSource(changes: Source): unknown;
}

type Obstacle = "newerWorld" | "olderWorld" | "newerDocument" | "olderDocument" | "olderPack";

const withChildren = (document: Stampable): Stampable[] => [document, ...(document.items ?? [])];

function worldObstacle(): Obstacle | undefined {
  if (worldFormat() === FORMAT) return undefined;
  return worldFormat() > FORMAT ? "newerWorld" : "olderWorld";
}

function documentObstacle(document: Stampable): Obstacle | undefined {
  const format = formatOf(document) ?? FORMAT;
  if (format === FORMAT) return undefined;
  return format > FORMAT ? "newerDocument" : "olderDocument";
}

function allowUnless(obstacle: Obstacle | undefined): boolean {
  if (obstacle) warn(t(`Format.${obstacle}`));
  return !obstacle;
}

function stamp(created: Stampable): void {
  const unstamped = withChildren(created)
    .filter(({ documentName, type }) => documentName === "Token" || hasModel(documentName, type))
    .filter((document) => formatOf(document) === undefined);
  for (const document of unstamped) document.updateSource({ flags: { [SYSTEM_ID]: { format: FORMAT } } });
}

function beforeCreate(document: Stampable): boolean {
  stamp(document);
  return allowUnless(withChildren(document).map(documentObstacle).find(Boolean));
}

/** A change in today's format, merged into data that is stored in another, would be migrated twice or lost. */
function beforeUpdate(document: Stampable): boolean {
  const isOlderInPack = document.pack !== null && migratedIds.has(document.id ?? "");
  return allowUnless(worldObstacle() ?? documentObstacle(document) ?? (isOlderInPack ? "olderPack" : undefined));
}

const saveWorld = (): Promise<boolean> => attempt(async () => (await import("./save-world.ts")).saveWorld());

export function guardFormat(): void {
  const hooks = Hooks as unknown as { on(hook: string, listener: (document: Stampable) => unknown): number };
  for (const name of FORMATTED_DOCUMENTS) {
    hooks.on(`preCreate${name}`, beforeCreate);
    hooks.on(`preUpdate${name}`, beforeUpdate);
  }
  hooks.on("preCreateToken", stamp);
  hooks.on("createScene", ({ tokens = [] }) => {
    const hasOlderTokens = [...tokens].some((token) => documentObstacle(token) === "olderDocument");
    if (hasOlderTokens && game.user.isActiveGM && !worldObstacle()) void saveWorld();
  });
}

export function checkWorldFormat(): void {
  const obstacle = worldObstacle();
  if (obstacle === "newerWorld") ui.notifications.warn(escapeHtml(t("Format.newerWorld")), { permanent: true });
  else if (game.user.isActiveGM && (obstacle || migratedIds.size > 0)) void saveWorld();
  else if (obstacle) warn(t("Format.olderWorld"));
}
