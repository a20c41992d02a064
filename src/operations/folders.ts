/** What the system creates goes into folders. Each is found by its id, so a GM may rename or move it. */
import { type Strings, t } from "../platform/i18n.ts";
import { derivedId } from "../platform/ids.ts";
import { KeyedQueue } from "../platform/queue.ts";
import { SYSTEM_ID } from "../platform/system.ts";

export type FiledType = "Actor" | "Item" | "JournalEntry" | "RollTable";

const creating = new KeyedQueue();

/** Gives the folder's id, making it first if it is missing. Only a GM can make one. */
export async function folderFor(type: FiledType, key: string, name: string): Promise<string | null> {
  const _id = derivedId(SYSTEM_ID, "folder", type, key);
  await creating.run(_id, async () => {
    if (game.user.isGM && !game.folders.has(_id)) await Folder.create({ _id, type, name }, { keepId: true });
  });
  return game.folders.has(_id) ? _id : null;
}

export const ownFolder = (type: FiledType, key: keyof Strings["Folder"]): Promise<string | null> =>
  folderFor(type, key, t(`Folder.${key}`));
