import { textToHtml } from "../../convert/documents/prose.ts";
import { isOpposition } from "../../data/actors/opposition.ts";
import { ownFolder } from "../../operations/folders.ts";
import { tickOption } from "../../operations/gm/kit-setups.ts";
import { type KitActor, putKitAway, resetKit, startKit } from "../../operations/gm/kits.ts";
import { assertGm } from "../../platform/documents.ts";
import { derivedId } from "../../platform/ids.ts";
import { filledLines } from "../../rules/kit.ts";
import type { Action } from "../windows/actions.ts";
import type { Opener } from "../windows/form-window.ts";
import { type Aimed, onTarget, openSheet, targetOf } from "./targets.ts";

const onKit = (action: Aimed<KitActor>): Action<Opener> =>
  onTarget((target, ...rest) => isOpposition(target, "kit") && action(target, ...rest));

/** A piece's sheet is made from its words the first time that it is opened. */
async function openPiece(kit: KitActor, id: string): Promise<void> {
  assertGm();
  const piece = kit.system.pieces[id];
  if (!piece?.name) return;
  const _id = derivedId(kit.uuid, id);
  const description = textToHtml([piece.text, ...filledLines(piece.points)].join("\n\n"));
  const source = {
    _id,
    type: "person",
    name: piece.name,
    system: { description },
    folder: await ownFolder("Actor", "people"),
  };
  const isNew = !game.actors.has(_id);
  const person = game.actors.get(_id) ?? (await Actor.create(source as Actor.CreateData, { keepId: true }));
  if (person) await openSheet(person, isNew);
}

/** What a kit's controls do, on the screen and on its sheet. */
export const KIT_ACTIONS: Record<string, Action<Opener>> = {
  startKit: onKit(startKit),
  putKitAway: onKit(putKitAway),
  resetKit: onKit(resetKit),
  openPiece: onKit((kit, { id = "" }) => openPiece(kit, id)),
  async tickOption(_, { id = "", option = "" }, event) {
    const kit = await targetOf(event);
    if (isOpposition(kit, "kit")) await tickOption(kit, id, option);
  },
};
