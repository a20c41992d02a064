import { playerCharacters } from "../data/actors/character.ts";
import { newScene, startSession } from "../operations/gm/scenes-and-sessions.ts";
import { changeSuspense, currentSuspense } from "../operations/gm/suspense.ts";
import { t } from "../platform/i18n.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { openCallDialog } from "./dialogs/call-dialog.ts";
import { askToRollPool, askToStartPool } from "./dialogs/pool-dialogs.ts";
import { rollFromClick } from "./dialogs/roll-dialog.ts";
import { handlers, once } from "./windows/actions.ts";
import { ask, confirmWith } from "./windows/ask.ts";
import { HandlebarsWindow } from "./windows/form-window.ts";

function askToStartSession(): Promise<void> {
  const isNewParty = playerCharacters().every(({ system }) => system.xp === 0);
  return ask({
    title: t("Bar.startSession"),
    hint: t("Bar.sessionHint"),
    fields: [{ type: "checkbox", name: "first", label: t("Bar.firstSession"), value: isNewParty }],
    buttons: confirmWith(t("Bar.startSession")),
    answer: (values) => startSession({ first: values.isTicked("first") }),
  });
}

/** The strip at the top of the screen: suspense for everyone, and the GM's buttons. It needs no map and no combat. */
export class TableBar extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-bar`,
    classes: [SYSTEM_ID, "gw-bar"],
    window: { frame: false, positioned: false },
    actions: handlers({
      takeSuspense: once(() => changeSuspense(1)),
      spendSuspense: once(() => changeSuspense(-1)),
      call: once(() => openCallDialog()),
      storyRoll: once((_, __, event) => rollFromClick(event, undefined, { kind: "story" })),
      rollPool: once(() => askToRollPool()),
      startPool: once(() => askToStartPool()),
      newScene: once(newScene),
      startSession: once(askToStartSession),
    }),
  };

  static override PARTS = { bar: { template: templatePath("table-bar") } };

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ suspense: currentSuspense(), isGm: game.user.isGM, rootId: this.id });
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-top") ?? document.body).append(element);
  }
}
