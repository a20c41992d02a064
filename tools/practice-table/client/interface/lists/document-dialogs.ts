import { askFor, DialogV2 } from "../../applications/api/dialog.ts";
import { element, labelled, select } from "../../applications/dom.ts";
import { host, typeLabel, type Doc } from "../../applications/host.ts";

const LEVELS = { 0: "None", 1: "Limited", 2: "Observer", 3: "Owner" };

export async function createEntry(documentName: string): Promise<void> {
  const kind = typeLabel(documentName, undefined).toLowerCase();
  const types = ["Actor", "Item"].includes(documentName) ? (host.game.documentTypes[documentName] ?? []) : [];
  const choices = types.filter((type) => type !== "base").map((type) => [type, typeLabel(documentName, type)] as const);
  const answers = await askFor<{ name: string; type?: string }>(
    `Create ${kind}`,
    "Create",
    labelled("Name", element("input", { type: "text", name: "name", autofocus: true })),
    choices.length > 0 && labelled("Type", select({ name: "type" }, Object.fromEntries(choices))),
  );
  if (!answers) return;
  const name = answers.name.trim() || `New ${kind}`;
  const created = await host.getDocumentClass(documentName).create({ ...answers, name });
  await created?.sheet?.render({ force: true });
}

export async function deleteEntry(document: Doc): Promise<void> {
  const content = element("div", {}, element("p", {}, `Delete ${document.name}? This cannot be undone.`));
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await document.delete();
}

export async function configureOwnership(document: Doc): Promise<void> {
  const players = host.game.users.contents.filter(({ isGM }) => !isGM);
  const rows = players.map(({ id, name }) => {
    const level = document.ownership[id] ?? document.ownership.default ?? 0;
    return labelled(name, select({ name: id, "data-dtype": "Number" }, LEVELS, String(level)));
  });
  const ownership = await askFor(`Ownership: ${document.name}`, "Save", ...rows);
  if (ownership) await document.update({ ownership });
}
