/** What the system check tries. Types, packs, menus and features come from the game, so a new one is covered unasked. */
import type { CharacterActor } from "../../data/actors/character.ts";
import { features } from "../../feature.ts";
import { sparkStep } from "../../operations/characters/spark-and-story.ts";
import { receiptIdOf } from "../../operations/jobs/receipts.ts";
import { openStore } from "../../operations/jobs/store.ts";
import { roll } from "../../operations/rolls/roll.ts";
import { type StringKey, type StringValues, t } from "../../platform/i18n.ts";
import { randomId } from "../../platform/ids.ts";
import { deliverTo } from "../../platform/relay/relay.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { toggleScreen } from "../gm-screen/open.ts";
import { declaredTypes, makeSample, type SampleName } from "./samples.ts";

export interface Check {
  name: string;
  /** Why it cannot be tried now. */
  skip?: string | undefined;
  /** Throws what is wrong. */
  run(): Promise<unknown>;
}

type Sheet = foundry.applications.api.ApplicationV2.Any & { isEditing?: boolean };

interface Pack {
  title: string;
  metadata: { packageType: string; system?: string };
  invalidDocumentIds: Set<string>;
  getIndex(): Promise<{ size: number }>;
  getDocuments(): Promise<{ items?: { invalidDocumentIds: Set<string> } }[]>;
}

function demand(isSo: unknown, fault: StringKey, values?: StringValues): asserts isSo {
  if (!isSo) throw new Error(t(fault, values));
}

function demandOurs(element: HTMLElement, selector: string): void {
  demand(element.matches(selector) || element.querySelector(selector), "SystemCheck.fault.notDrawn");
  const key = /\b(GWC|TYPES)\.[\w.]+/.exec(element.textContent)?.[0];
  demand(!key, "SystemCheck.fault.untranslated", { key: key ?? "" });
}

const demandCard = async (message: ChatMessage.Implementation): Promise<void> =>
  demandOurs(await message.renderHTML(), ".gw-card");

async function openSheet(documentName: Exclude<SampleName, "ChatMessage">, type: string): Promise<void> {
  const sheet = (await makeSample(documentName, type)).sheet as Sheet | null;
  demand(sheet, "SystemCheck.fault.notDrawn");
  try {
    for (const isEditing of [true, false]) {
      await Object.assign(sheet, { isEditing }).render({ force: true });
      demandOurs(sheet.element, `.${SYSTEM_ID}`);
    }
  } finally {
    await sheet.close({ animate: false });
  }
}

const openWindows = (): foundry.applications.api.ApplicationV2.Any[] =>
  [...foundry.applications.instances.values()].filter(({ rendered, hasFrame }) => rendered && hasFrame);

async function tryWindow(open: () => Promise<unknown>): Promise<void> {
  const before = openWindows();
  await open();
  const opened = openWindows().find((window) => !before.includes(window));
  demand(opened, "SystemCheck.fault.notDrawn");
  try {
    demandOurs(opened.element, `.${SYSTEM_ID}`);
  } finally {
    await opened.close({ animate: false });
  }
}

/** A window that is open already may hold something typed, and is left alone. */
function windowChecks(): Check[] {
  const OTHERS = `.${SYSTEM_ID}:not(.gw-sheet, .gw-system-check)`;
  const skip = openWindows().some(({ element }) => element.matches(OTHERS)) ? t("SystemCheck.windowOpen") : undefined;
  const menus = [...game.settings.menus.entries()]
    .filter(([key]) => key.startsWith(`${SYSTEM_ID}.`) && key !== `${SYSTEM_ID}.systemCheck`)
    .map(([, { name = "", type }]) => ({
      name: game.i18n.localize(name),
      open: () => new (type as new () => Sheet)().render({ force: true }),
    }));
  return [{ name: t("Screen.title"), open: toggleScreen }, ...menus].map(({ name, open }) => ({
    name: t("SystemCheck.window", { name }),
    skip,
    run: () => tryWindow(open),
  }));
}

async function rollDice(): Promise<void> {
  const actor = await makeSample("Actor", "character", { system: { stats: { brawn: { value: 2, marked: true } } } });
  const card = await roll(actor as CharacterActor, { kind: "action", stat: "brawn", mode: "self" });
  demand(card?.system.dice.length === 2 && card.system.thorns.length === 1, "SystemCheck.fault.wrongDice");
  await demandCard(card);
}

async function readPack(pack: Pack): Promise<void> {
  const [{ size: listed }, documents] = await Promise.all([pack.getIndex(), pack.getDocuments()]);
  const read = documents.filter(({ items }) => !items?.invalidDocumentIds.size).length - pack.invalidDocumentIds.size;
  const mayBeEmpty = pack.metadata.packageType !== "system";
  demand(read === listed && (listed > 0 || mayBeEmpty), "SystemCheck.fault.unread", {
    read: Math.max(read, 0),
    listed,
  });
}

/** The request goes to the player alone. In play, the GM would step in if they were silent. */
async function sendRequest(player: User.Stored | undefined): Promise<void> {
  demand(player, "SystemCheck.noPlayer");
  const ownership = { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  const actor = (await makeSample("Actor", "character", { ownership })) as CharacterActor;
  const cardId = randomId();
  const envelope = { cardId, ticket: randomId(), address: actor.uuid, steps: [sparkStep(actor, null)] };
  demand(await deliverTo(player, envelope), "SystemCheck.fault.noAnswer");
  demand(openStore(actor.uuid).receipts[receiptIdOf(cardId, actor.uuid)], "SystemCheck.fault.noReceipt");
}

export function listChecks(): Check[] {
  const player = game.users.find((user) => user.active && !user.isGM);
  const packs = (game.packs.contents as unknown as Pack[]).filter(
    ({ metadata }) => metadata.packageType === "system" || metadata.system === SYSTEM_ID,
  );
  return [
    ...(["Actor", "Item"] as const).flatMap((documentName) =>
      declaredTypes(documentName).map((type) => ({
        name: t("SystemCheck.sheet", { type: `${documentName}.${type}` }),
        run: () => openSheet(documentName, type),
      })),
    ),
    ...declaredTypes("ChatMessage").map((type) => ({
      name: t("SystemCheck.card", { type }),
      run: async () => demandCard(await makeSample("ChatMessage", type)),
    })),
    ...windowChecks(),
    ...features
      .filter((feature) => feature.isOn?.() ?? true)
      .map((feature) => ({ name: t("SystemCheck.feature", { id: feature.id }), run: () => feature.load() })),
    { name: t("SystemCheck.roll"), run: rollDice },
    ...packs.map((pack) => ({ name: t("SystemCheck.pack", { name: pack.title }), run: () => readPack(pack) })),
    {
      name: t("SystemCheck.request"),
      skip: player ? undefined : t("SystemCheck.noPlayer"),
      run: () => sendRequest(player),
    },
  ];
}
