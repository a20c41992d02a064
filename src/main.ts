import "../styles/main.scss";
import * as publicRules from "./public-rules.ts";
import { registerFormat } from "./data/format.ts";
import { registerDataModels } from "./data/register.ts";
import { features } from "./feature.ts";
import { FEATURES } from "./features/index.ts";
import { joinTable, registerOperations } from "./operations/register.ts";
import { checkWorldFormat, guardFormat } from "./operations/upgrading/guard.ts";
import { supportBabele } from "./platform/babele.ts";
import { speakTheEditionsWords } from "./platform/edition-words.ts";
import { putRefusalsIntoWords } from "./platform/notices.ts";
import { registerSettings } from "./platform/settings.ts";
import { registerInterface, showTableBar } from "./ui/register.ts";
import { keepKeysFromKeybindings } from "./ui/windows/keyboard-focus.ts";

features.push(...FEATURES);
supportBabele();

Hooks.once("init", () => {
  putRefusalsIntoWords();
  registerSettings();
  speakTheEditionsWords();
  for (const feature of features) feature.registerSettings?.();
  registerDataModels();
  registerOperations(publicRules);
  registerInterface();
  for (const feature of features) feature.start?.();
  keepKeysFromKeybindings();
  registerFormat();
  guardFormat();
});

Hooks.once("ready", () => {
  checkWorldFormat();
  joinTable();
  void showTableBar();
});
