import "../styles/main.scss";
import { registerDataModels } from "./data/register.ts";
import { joinTable, registerOperations } from "./operations/register.ts";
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
});

Hooks.once("ready", () => {
  joinTable();
  void showTableBar();
});
