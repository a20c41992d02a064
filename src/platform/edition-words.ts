import { fullKey, type StringKey, t } from "./i18n.ts";
import { edition } from "./settings.ts";

/** What the loaded language had for each string that is reworded now. */
const usualWords = new Map<StringKey, unknown>();

/** Changes the loaded strings themselves, so that code and templates alike speak the edition's words without asking. */
function reword(): void {
  const { getProperty, setProperty } = foundry.utils;
  const { translations } = game.i18n;
  for (const [key, words] of usualWords) setProperty(translations, fullKey(key), words);
  usualWords.clear();
  for (const key of edition().reworded) {
    usualWords.set(key, getProperty(translations, fullKey(key)));
    setProperty(translations, fullKey(key), t(`Reworded.${key}`));
  }
}

export function speakTheEditionsWords(): void {
  Hooks.once("i18nInit", reword);
  Hooks.on("grimwild-community.settingChanged", (key) => {
    if (key === "edition") reword();
  });
}
