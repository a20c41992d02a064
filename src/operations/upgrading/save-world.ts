/**
 * Saves the world in today's format. A document's data and its stamp go in one write, and the world's own stamp goes last,
 * so a run that is cut short is taken up at the next load, and nothing is migrated twice.
 */
import { FORMAT, migrate } from "../../convert/migrations/index.ts";
import { formatOf, migratedIds, type Source, worldFormat } from "../../data/format.ts";
import { replacement } from "../../platform/generation.ts";
import { escapeHtml } from "../../platform/html.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";

const STAMP = `flags.${SYSTEM_ID}.format`;
const BATCH_SIZE = 100;
const MOST_NAMES_SHOWN = 10;
/** The hooks are skipped because the guard refuses every other write meanwhile. What is in memory is migrated already, so a diff would be empty. */
const WHOLE = { diff: false, noHook: true };

interface Stored {
  id: string;
  uuid: string;
  name?: string;
  type: string;
  parent: Stored | null;
  flags: unknown;
  toObject(): Source & { delta?: Source | null };
  update(changes: object, options: object): Promise<unknown>;
}

interface Shelf<Entry extends Stored = Stored> extends Iterable<Entry> {
  invalidDocumentIds: Set<string>;
  getInvalid(id: string): Entry;
  documentClass: { updateDocuments(updates: object[], options: object): Promise<unknown> };
}

type StoredActor = Stored & { items: Shelf };
type StoredToken = Stored & { actorLink: boolean; actor: StoredActor | null };

const invalidIn = <Entry extends Stored>(shelf: Shelf<Entry>): Entry[] =>
  [...shelf.invalidDocumentIds].map((id) => shelf.getInvalid(id));

function wholeUpdate(document: Stored): object {
  const { system, flags } = document.toObject();
  return {
    _id: document.id,
    ...replacement("system", system),
    ...replacement(`flags.${SYSTEM_ID}`, flags?.[SYSTEM_ID]),
  };
}

/** Gives the documents that stay as they were stored: those whose migration failed, or left them invalid. */
async function saveShelf(
  shelf: Shelf,
  parent?: Stored,
  isStoredHere: (id: string) => boolean = () => true,
): Promise<Stored[]> {
  const isUnsaved = ({ id }: Stored): boolean => migratedIds.has(id) && isStoredHere(id);
  const unsaved = [...shelf].filter(isUnsaved);
  const updates = unsaved.filter((document) => formatOf(document) === FORMAT).map(wholeUpdate);
  for (let at = 0; at < updates.length; at += BATCH_SIZE) {
    await shelf.documentClass.updateDocuments(updates.slice(at, at + BATCH_SIZE), { ...WHOLE, parent });
  }
  return [
    ...unsaved.filter((document) => (formatOf(document) ?? FORMAT) < FORMAT),
    ...invalidIn(shelf).filter(isUnsaved),
  ];
}

/** A token's own changes to its actor follow no model, so they are still as they were stored, under the token's stamp. */
async function saveToken(token: StoredToken): Promise<Stored[]> {
  const from = formatOf(token) ?? worldFormat();
  const actor = from < FORMAT && token.actor;
  if (!actor) return [];
  // A linked token holds nothing yet, but it can be unlinked later.
  if (token.actorLink) return token.update({ [STAMP]: FORMAT }, WHOLE).then(() => []);
  const { system = {}, flags, items = [] } = token.toObject().delta ?? {};
  const left = await saveShelf(actor.items, actor, (id) => items.some(({ _id }) => _id === id));
  let delta;
  try {
    delta = migrate({ documentName: "Actor", type: actor.type, system, flags: flags?.[SYSTEM_ID] ?? {} }, from);
  } catch (error) {
    console.error(error);
    await token.update({ [STAMP]: from }, WHOLE);
    return [token, ...left];
  }
  // A stamp in the delta would lie over the actor's own.
  const { format, ...ownFlags } = delta.flags;
  const changes = {
    ...replacement("delta.system", delta.system),
    ...replacement(`delta.flags.${SYSTEM_ID}`, ownFlags),
  };
  await token.update({ ...changes, [STAMP]: format }, WHOLE);
  return left;
}

function tell(left: Stored[]): void {
  const names = left.slice(0, MOST_NAMES_SHOWN).map(({ name, uuid }) => name ?? uuid);
  if (left.length === 0) ui.notifications.info(escapeHtml(t("Format.saved")));
  else {
    const message = t("Format.leftBehind", { count: left.length, names: listOf(names) });
    ui.notifications.warn(escapeHtml(message), { permanent: true });
  }
}

export async function saveWorld(): Promise<void> {
  const [actors, items, messages] = [game.actors, game.items, game.messages] as unknown as [
    Shelf<StoredActor>,
    Shelf,
    Shelf,
  ];
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents as unknown as StoredToken[]);
  const left: Stored[] = [];
  // Items go before their actor, because one without a stamp is taken to be as old as its actor.
  for (const actor of actors) left.push(...(await saveShelf(actor.items, actor)));
  for (const shelf of [actors, items, messages]) left.push(...(await saveShelf(shelf)));
  for (const token of tokens) left.push(...(await saveToken(token)));
  if (worldFormat() < FORMAT) await game.settings.set(SYSTEM_ID, "format", FORMAT);
  if (migratedIds.size > 0 || left.length > 0) tell(left);
}
