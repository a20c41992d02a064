import partsCss from "../../../styles/gm-parts.scss?inline";
import css from "../../../styles/gm-screen.scss?inline";
import { characterAt } from "../../data/actors/character.ts";
import { cardById, isCard } from "../../data/messages/cards.ts";
import { loadRoles } from "../../data/roles.ts";
import type { MoveOptions } from "../../operations/gm/moves.ts";
import { pointSpotlight } from "../../operations/gm/spotlight.ts";
import { setStakes } from "../../operations/gm/stakes.ts";
import { changeSuspense } from "../../operations/gm/suspense.ts";
import { currentSuspense } from "../../operations/jobs/store.ts";
import { closestTo } from "../../platform/html.ts";
import { fullKey, type StringKey, t } from "../../platform/i18n.ts";
import { attempt } from "../../platform/notices.ts";
import { sceneStakes, spotlight } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { STAKES } from "../../rules/character/stakes.ts";
import { TIERS } from "../../rules/opposition.ts";
import { warningButtons } from "../cards/prompts/gm-notes.ts";
import { openCallDialog } from "../dialogs/call-dialog.ts";
import { kindOptions } from "../dialogs/pool-dialogs.ts";
import { partWith } from "../sheets/phrase-lists.ts";
import { allowDragToHotbar } from "../shortcuts/hotbar.ts";
import { handlers, onFirstClick } from "../windows/actions.ts";
import { FormValues } from "../windows/form-values.ts";
import { HandlebarsWindow } from "../windows/form-window.ts";
import { onTableChange } from "../windows/table-changes.ts";
import { optionsOf } from "../wording.ts";
import { BOARD_ACTIONS } from "./board-actions.ts";
import { BUTTON_GROUPS, isOnOffer } from "./move-buttons.ts";
import { openPaste } from "./paste-window.ts";
import { freeRoom, keepBelowBar } from "./placement.ts";
import { QUICK_ENTRIES } from "./quick-entry.ts";
import { boardContext, partyContext } from "./screen-context.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** The parts that follow the table. The others hold what the GM is typing, and are drawn once. */
const LIVE_PARTS = ["status", "board", "party"];

const moveForm = (screen: GmScreen): HTMLFormElement | null =>
  screen.rendered ? screen.element.querySelector(".gw-gm-moves") : null;

function typedMove(screen: GmScreen): MoveOptions {
  const form = moveForm(screen);
  const values = form && new FormValues(form);
  return { label: values?.text("label") ?? "", isPrompted: values?.isTicked("prompted") ?? false };
}

/** What the GM has typed stays until a card has told of it, so a dialog that is cancelled loses nothing. */
function clearMoveMadeOn(screen: GmScreen, card: unknown): void {
  const { label } = typedMove(screen);
  if (!isCard(card, "note") || !card.isAuthor) return;
  const isImpact = [...Object.keys(BUTTON_GROUPS.impact), "strike"].includes(card.system.topic);
  if (label ? card.system.label === label : isImpact) moveForm(screen)?.reset();
}

function pressMove(screen: GmScreen, { group = "", key = "" }: DOMStringMap): unknown {
  const presses = Object.entries(BUTTON_GROUPS).find(([name]) => name === group)?.[1];
  return presses?.[key as keyof typeof presses]?.(typedMove(screen), screen);
}

const ACTIONS = handlers<GmScreen>({
  ...BOARD_ACTIONS,
  move: onFirstClick(pressMove),
  takeSuspense: onFirstClick(() => changeSuspense(1)),
  spendSuspense: onFirstClick(() => changeSuspense(-1)),
  stakes: (_, { value }) => setStakes(STAKES.find((stakes) => stakes === value) ?? sceneStakes()),
  paste: onFirstClick(openPaste),
  callOn: onFirstClick((from, { actor = "" }) => openCallDialog({}, { from, ticked: [actor] })),
  spotlight: onFirstClick((_, { actor = "" }) =>
    pointSpotlight(spotlight() === actor ? undefined : characterAt(actor)),
  ),
  unfold(screen, { actor = "" }) {
    if (!screen.unfolded.delete(actor)) screen.unfolded.add(actor);
    return screen.render({ parts: ["party"] });
  },
  openCharacter: (_, { actor = "" }) =>
    (characterAt(actor)?.sheet as ApplicationV2 | undefined)?.render({ force: true }),
  answerWarning: onFirstClick((screen, { card = "", index }, event) => {
    const warning = cardById(card);
    return warning && warningButtons(warning, screen, typedMove(screen).label)[Number(index)]?.press("", event);
  }),
});

/** One window to run a session from. It needs no map and no combat. */
export class GmScreen extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-screen`,
    classes: [SYSTEM_ID, "gw-screen"],
    window: { title: fullKey("Screen.title"), resizable: true },
    actions: ACTIONS,
  };

  static override PARTS = {
    status: partWith("gm/status"),
    moves: partWith("gm/moves"),
    entry: partWith("gm/entry"),
    board: partWith("gm/board", "gm/parts"),
    party: partWith("gm/party"),
  };

  static #only: GmScreen | undefined;

  static async toggle(): Promise<void> {
    const screen = (GmScreen.#only ??= new GmScreen());
    await (screen.rendered ? screen.close() : screen.render({ force: true }));
  }

  /** The uuids of the characters whose bonds and wises are on show. */
  readonly unfolded = new Set<string>();

  protected override readonly styles = [partsCss, css];
  readonly #busyForms = new WeakSet<HTMLFormElement>();

  constructor() {
    super({});
    keepBelowBar(this);
    onTableChange(() => this.rendered && this.render({ parts: LIVE_PARTS }));
    Hooks.on("createChatMessage", (message) => clearMoveMadeOn(this, message));
  }

  protected override _initializeApplicationOptions(
    ...args: Parameters<HandlebarsWindow["_initializeApplicationOptions"]>
  ): ApplicationV2.Configuration {
    const options = super._initializeApplicationOptions(...args);
    return { ...options, position: { ...options.position, ...freeRoom() } };
  }

  protected override async _prepareContext(): Promise<object> {
    const roles = await loadRoles();
    return {
      ...{ rootId: this.id, editable: true, isGm: true, suspense: currentSuspense() },
      stakes: STAKES.map((value) => ({
        value,
        label: t(`Stakes.${value}.name`),
        hint: t(`Stakes.${value}.weight`),
        isChosen: value === sceneStakes(),
      })),
      buttonGroups: Object.entries(BUTTON_GROUPS).map(([group, buttons]) => ({
        group,
        heading: t(`Screen.group.${group}` as StringKey),
        buttons: Object.keys(buttons)
          .filter(isOnOffer)
          .map((key) => ({
            key,
            label: t(`Screen.button.${key}.label` as StringKey),
            hint: t(`Screen.button.${key}.hint` as StringKey),
          })),
      })),
      kinds: kindOptions(),
      tiers: optionsOf(TIERS, (tier) => `Tier.${tier}`),
      roles: roles.map(({ name }) => name),
      party: partyContext(this.unfolded),
      ...boardContext(roles),
    };
  }

  protected override async _onFirstRender(...args: Parameters<HandlebarsWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    allowDragToHotbar(this.element);
    this.element.querySelector<HTMLElement>(".gw-status-line")?.focus();
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#enter(closestTo(event, "form") as HTMLFormElement, event.submitter as HTMLButtonElement | null);
    });
  }

  /** What was typed stays if it is refused. */
  async #enter(form: HTMLFormElement, button: HTMLButtonElement | null): Promise<void> {
    const enter = QUICK_ENTRIES[form.dataset.entry ?? ""];
    const box = form.querySelector("input");
    if (!enter || !box || this.#busyForms.has(form)) return;
    const typed = box.value;
    this.#busyForms.add(form);
    if ((await attempt(() => enter(new FormValues(form, button?.value)))) && box.value === typed) box.value = "";
    this.#busyForms.delete(form);
  }
}
