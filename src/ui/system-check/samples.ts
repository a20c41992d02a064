/** The documents that the system check makes. Each is flagged, so that even those of an interrupted check are cleared away. */
import { isCard } from "../../data/messages/cards.ts";
import { privacyOf } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { Refusal } from "../../rules/refusal.ts";

export type SampleName = "Actor" | "Item" | "ChatMessage";

interface Creatable<Made> {
  create(data: object): Promise<Made | undefined>;
}

/** For the cards that say nothing when every field has its default. */
const CARD_DATA: Record<string, object> = {
  roll: { stat: "brawn", dice: [{ face: 6 }] },
  pool: { faces: [2, 5] },
  note: { topic: "damage" },
};

const isSample = ({ flags }: { flags: object }): boolean =>
  foundry.utils.getProperty(flags, `${SYSTEM_ID}.isSample`) === true;

export function declaredTypes(documentName: SampleName): string[] {
  const declared = game.system.documentTypes as Partial<Record<SampleName, object>>;
  return Object.keys(declared[documentName] ?? {});
}

export async function makeSample<Name extends SampleName>(
  documentName: Name,
  type: string,
  data: object = {},
): Promise<foundry.abstract.Document.StoredForName<Name>> {
  const Class = CONFIG[documentName].documentClass as unknown as Creatable<
    foundry.abstract.Document.StoredForName<Name>
  >;
  const name = t("SystemCheck.title");
  const basics = documentName === "ChatMessage" ? { ...privacyOf("self"), system: CARD_DATA[type] ?? {} } : { name };
  const made = await Class.create({ ...basics, type, flags: { [SYSTEM_ID]: { isSample: true } }, ...data });
  if (!made) throw new Refusal("NotStored", { name });
  return made;
}

export async function removeSamples(): Promise<void> {
  const actors = game.actors.filter(isSample);
  const isAboutSample = (message: unknown): boolean =>
    isCard(message) && actors.some(({ uuid }) => uuid === message.system.actor);
  const messages = game.messages.filter((message) => isSample(message) || isAboutSample(message));
  await ChatMessage.deleteDocuments(messages.map(({ id }) => id));
  await Item.deleteDocuments(game.items.filter(isSample).map(({ id }) => id));
  await Actor.deleteDocuments(actors.map(({ id }) => id));
}
