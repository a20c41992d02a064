import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { characterAt, myCharacters } from "../../data/actors/character.ts";
import { hueOf } from "../../data/items/path.ts";
import { features } from "../../feature.ts";
import type { Passage } from "../../operations/campaign/time-requests.ts";
import { currentSuspense } from "../../operations/jobs/store.ts";
import { t } from "../../platform/i18n.ts";
import { sceneStakes, spotlight } from "../../platform/settings.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import type { Button } from "../cards/view.ts";
import { goToCard } from "../chat-log.ts";
import { rollFromClick } from "../dialogs/roll-dialog.ts";
import { toggleScreen } from "../gm-screen/open.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { HandlebarsWindow } from "../windows/form-window.ts";
import { showSheet } from "../windows/show-sheet.ts";
import { knownBoard } from "./known-board.ts";
import { rememberMenu, runMenu } from "./menu.ts";
import { putAside, whatWaits } from "./waiting.ts";

type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;

/** The newest questions are shown, and each earlier one takes its turn as they are dealt with. */
const MOST_WAITING = 2;

const featureButtons = async (): Promise<Button[]> =>
  (await Promise.all(features.map(async (feature) => feature.barButtons?.() ?? []))).flat();

/** The strip at the top of the screen: suspense, the GM's buttons, and a player's character and view of the board. */
export class TableBar extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-bar`,
    classes: [SYSTEM_ID, "gw-bar"],
    window: { frame: false, positioned: false },
    actions: handlers<TableBar>({
      screen: onFirstClick(toggleScreen),
      character: onFirstClick(() => Promise.all(myCharacters().slice(0, 1).map(showSheet))),
      build: onFirstClick(async () => (await import("../builder/new-character.ts")).buildCharacter()),
      toggleBoard(bar) {
        bar.#showsTraits = !bar.#showsTraits;
        return bar.render();
      },
      takeSuspense: onFirstClick(async () => (await import("../../operations/gm/suspense.ts")).changeSuspense(1)),
      spendSuspense: onFirstClick(async () => (await import("../../operations/gm/suspense.ts")).changeSuspense(-1)),
      call: onFirstClick(async () => (await import("../dialogs/call-dialog.ts")).openCallDialog()),
      storyRoll: onFirstClick((_, __, event) => rollFromClick(event, undefined, { kind: "story" })),
      rollPool: onFirstClick(async () => (await import("../dialogs/pool-dialogs.ts")).askToRollPool()),
      startPool: onFirstClick(async () => (await import("../dialogs/pool-dialogs.ts")).askToStartPool()),
      feature: onFirstClick(async (_, { index }, event) => (await featureButtons())[Number(index)]?.press("", event)),
      goToCard: (_, { card }) => goToCard(card),
      putAside: (_, { card = "" }) => putAside(card),
      passTime: onFirstClick(async (_, { passage }) =>
        (await import("../campaign/time-dialog.ts")).askToPassTime(passage as Passage),
      ),
    }),
  };

  static override PARTS = { bar: { template: templatePath("table-bar"), scrollable: [".gw-revealed"] } };

  #showsTraits = false;

  protected override async _prepareContext(): Promise<object> {
    const { isGM } = game.user;
    const stakes = sceneStakes();
    const ofFeatures = await featureButtons();
    const [character] = myCharacters();
    const board = isGM ? [] : knownBoard();
    return {
      character: character && { name: character.name, img: character.img, hue: hueOf(character) },
      needsCharacter: !isGM && !character && !game.user.character,
      ...(isGM && (await import("./passages.ts")).passageButtons()),
      waiting: isGM ? [] : (await whatWaits()).slice(-MOST_WAITING),
      suspense: currentSuspense(),
      stakes: stakes !== "regular" && t(`Stakes.${stakes}.tag`),
      spotlight: characterAt(spotlight())?.name,
      board,
      hasTraits: board.some(({ traits, fail }) => traits.length > 0 || fail),
      showsTraits: this.#showsTraits,
      featureButtons: ofFeatures,
      hasFeatureMenu: ofFeatures.some(({ isAtHand }) => !isAtHand),
      isGm: isGM,
      rootId: this.id,
    };
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const restoreMenu = rememberMenu(content);
    super._replaceHTML(parts, content, options);
    restoreMenu();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    runMenu(this.element);
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-top") ?? document.body).append(element);
  }
}
