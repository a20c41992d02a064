/** Starts a page, in the order in which Foundry does. */
import { game } from "./game/game.ts";
import type { Data } from "../shared/objects.ts";
import type { Snapshot } from "../shared/protocol.ts";
import { registerSheet, renderMessageFrame, sheetFor } from "./applications/index.ts";
import { localizeModel } from "./data/localize-model.ts";
import { dice } from "./dice/index.ts";
import * as documents from "./documents/index.ts";
import { CONFIG, configFor, dataModelsFor } from "./game/config.ts";
import { request } from "./game/connection.ts";
import { combineTranslations } from "./game/i18n.ts";
import { listenForKeys } from "./game/keybindings.ts";
import { registerCoreSettings, storeSetting } from "./game/settings.ts";
import { buildWorld, followServer } from "./game/world.ts";
import { globals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { startInterface, ui } from "./interface/index.ts";
import { presentation } from "./presentation.ts";
import { extendPrimitives } from "./primitives.ts";
import { session } from "./session.ts";
import { strict } from "./strict.ts";
import { getRoute } from "./utils.ts";

const packages = [
  { folder: `systems/${session.system.id}`, manifest: session.system },
  ...session.modules.map((manifest) => ({ folder: `modules/${manifest.id}`, manifest })),
];

async function fetchTranslations(): Promise<Data> {
  const routes = packages.flatMap(({ folder, manifest: { languages = [] } }) =>
    languages.filter(({ lang }) => lang === game.i18n.lang).map(({ path }) => getRoute(`${folder}/${path}`)),
  );
  return combineTranslations(
    await Promise.all(routes.map(async (route) => (await fetch(route)).json() as Promise<Data>)),
  );
}

/** A package's code is evaluated before there is a game. */
async function evaluatePackages(): Promise<void> {
  Object.assign(window, globals, { game: strict("game (before init)", {}, ["ready"]) });
  for (const { folder, manifest } of packages) {
    for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ getRoute(`${folder}/${path}`));
  }
  Object.assign(window, { game });
}

function localizeSubtypes(): void {
  for (const [documentName, types] of Object.entries(game.documentTypes)) {
    const { typeLabels } = configFor(documentName);
    for (const type of types) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const Model of Object.values(dataModelsFor(documentName))) if (Model) localizeModel(Model);
  }
}

/** Runs without a pause, so that no write can arrive between the snapshot and the documents that are built from it. */
function setUp(snapshot: Snapshot, translations: Data): void {
  for (const setting of snapshot.documents.Setting ?? []) storeSetting(setting);
  Hooks.callAll("init");
  registerCoreSettings();
  game.i18n.translations = translations;
  localizeSubtypes();
  Hooks.callAll("i18nInit");
  if (!session.assumptions.documentsPrecedeSetup) Hooks.callAll("setup");
  buildWorld(snapshot);
  followServer();
  listenForKeys(game.keybindings, () => game.user.isGM);
  if (session.assumptions.documentsPrecedeSetup) Hooks.callAll("setup");
}

extendPrimitives();
for (const Class of Object.values(documents)) configFor(Class.documentName).documentClass = Class;
CONFIG.Dice.rolls.push(dice.Roll);
CONFIG.Dice.terms.d = dice.terms.Die;
Object.assign(presentation, {
  sheetFor,
  registerSheet,
  renderMessageFrame,
  createRoll: (formula) => dice.Roll.create(formula),
  rollFromData: (data: Parameters<typeof dice.Roll.fromData>[0]) => dice.Roll.fromData(data),
  notifyError: (message) => "notifications" in ui && ui.notifications.error(message, { console: false }),
  processMessage: (text) => ui.chat.processMessage(text),
} satisfies typeof presentation);

const [translations] = await Promise.all([fetchTranslations(), evaluatePackages()]);
await request("join", null, (snapshot) => setUp(snapshot, translations));
await startInterface();
game.ready = true;
Hooks.callAll("ready");
