import { t } from "../../../platform/i18n.ts";
import type { Button } from "../../../ui/cards/view.ts";
import { ask } from "../../../ui/windows/ask.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { askOracle } from "../operations/oracle.ts";

/** Even odds come first, so that Enter asks with them. */
const askForOracle = (): Promise<void> =>
  ask({
    title: t("Solo.oracle"),
    hint: t("Solo.oracleHint"),
    fields: [{ type: "text", name: "question", label: t("Solo.question") }],
    buttons: optionsOf(["2", "1", "3"], (dice) => `Roll.storyOdds.${dice}`),
    answer: (values) => askOracle(values.text("question"), Number(values.button || 2)),
  });

const openSolo = async (): Promise<unknown> => (await import("./solo-window.ts")).showSolo();

export const barButtons = (): Button[] => [
  { label: t("Solo.oracle"), isAtHand: true, press: askForOracle },
  ...(game.user.isGM ? [{ label: t("Solo.title"), icon: "fa-user", press: openSolo }] : []),
];
