import "../styles/main.scss";
import { registerFormat } from "./data/format.ts";
import { registerDataModels } from "./data/register.ts";
import { joinTable, registerOperations } from "./operations/register.ts";
import { checkWorldFormat, guardFormat } from "./operations/upgrading/guard.ts";
import { supportBabele } from "./platform/babele.ts";
import { registerSettings } from "./platform/settings.ts";
import { registerInterface, showTableBar } from "./ui/register.ts";
import { keepKeysFromKeybindings } from "./ui/windows/keyboard-focus.ts";
import { registerMoveSettings } from "./platform/move-settings.ts";

supportBabele();

Hooks.once("init", () => {
  registerSettings();
  registerMoveSettings();
  registerDataModels();
  registerOperations();
  registerInterface();
  keepKeysFromKeybindings();
  registerFormat();
  guardFormat();
});

Hooks.once("ready", () => {
  checkWorldFormat();
  joinTable();
  void showTableBar();
});
