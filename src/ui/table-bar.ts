import { characterAt } from "../data/actors/character.ts";
import { visibleParties } from "../data/actors/party.ts";
import { challengeName, challengesInPlay } from "../data/board.ts";
import { hasDice, isOvercome } from "../data/items/challenge.ts";
import type { Passage } from "../operations/campaign/time-requests.ts";
import { changeSuspense } from "../operations/on-demand.ts";
import { currentSuspense } from "../operations/requests/store.ts";
import { t } from "../platform/i18n.ts";
import { sceneStakes, spotlight } from "../platform/settings.ts";
import { SYSTEM_ID, templatePath } from "../platform/system.ts";
import { textsOf } from "../rules/keyed-list.ts";
import { askToPassTime, openParty } from "./campaign/open.ts";
import { rollFromClick } from "./dialogs/roll-dialog.ts";
import { toggleScreen } from "./gm-screen/open.ts";
import { askToRollPool, askToStartPool, openCallDialog } from "./on-demand.ts";
import { handlers, once } from "./windows/actions.ts";
import { HandlebarsWindow } from "./windows/form-window.ts";

/** What players know of the board: everything in play that is not hidden, less its moves. */
function revealed(): object[] {
  return challengesInPlay()
    .filter(({ system }) => !system.hidden)
    .map((challenge) => {
      const { pool, heads, traits, fail, failed } = challenge.system;
      return {
        size: hasDice(challenge) ? t("Pool.size", { dice: pool.value }) : heads.max > 0 && `×${heads.value}`,
        name: challengeName(challenge),
        isOver: failed || isOvercome(challenge),
        traits: textsOf(traits),
        fail: fail.pool.max > 0 ? t("Pool.label", { dice: fail.pool.value, name: fail.text }) : fail.text,
      };
    });
}

/** The strip at the top of the screen: suspense and the spotlight, the GM's buttons, and the players' view of the board. */
export class TableBar extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-bar`,
    classes: [SYSTEM_ID, "gw-bar"],
    window: { frame: false, positioned: false },
    actions: handlers<TableBar>({
      screen: once(toggleScreen),
      toggleBoard(bar) {
        bar.#showsBoard = !bar.#showsBoard;
        return bar.render();
      },
      takeSuspense: once(() => changeSuspense(1)),
      spendSuspense: once(() => changeSuspense(-1)),
      call: once(() => openCallDialog()),
      storyRoll: once((_, __, event) => rollFromClick(event, undefined, { kind: "story" })),
      rollPool: once(() => askToRollPool()),
      startPool: once(() => askToStartPool()),
      party: once(openParty),
      passTime: once((_, { passage }) => askToPassTime(passage as Passage)),
    }),
  };

  static override PARTS = { bar: { template: templatePath("table-bar"), scrollable: [".gw-revealed"] } };

  #showsBoard = true;

  protected override _prepareContext(): Promise<object> {
    const { isGM } = game.user;
    const stakes = sceneStakes();
    return Promise.resolve({
      suspense: currentSuspense(),
      stakes: stakes !== "regular" && t(`Stakes.${stakes}.tag`),
      spotlight: characterAt(spotlight())?.name,
      board: isGM ? [] : revealed(),
      showsBoard: this.#showsBoard,
      hasParty: isGM || visibleParties().length > 0,
      isGm: isGM,
      rootId: this.id,
    });
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-top") ?? document.body).append(element);
  }
}
