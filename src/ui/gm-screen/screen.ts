import css from "../../../styles/gm-screen.scss?inline";
import kitsCss from "../../../styles/kits.scss?inline";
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
import { onFileDropped } from "./dropped-files.ts";
import { kitNotes } from "./kit-view.ts";
import { BUTTON_GROUPS, isOnOffer } from "./move-buttons.ts";
import { openPaste } from "./paste-window.ts";
import { followBar, freeRoom } from "./placement.ts";
import { ORDERS, preparedContext, type Shelving } from "./prepared.ts";
import { QUICK_ENTRIES } from "./quick-entry.ts";
import { boardContext, partyContext, runningKits } from "./screen-context.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** The parts that follow the table. The others hold what the GM is typing, and are drawn once. */
const LIVE_PARTS = ["status", "board", "prepared", "party"];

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

/** Gives the Prepared list half of the board's room, or gives that back. */
function raiseShelf({ element }: GmScreen, isRaised?: boolean): void {
  const button = element.querySelector("[data-action=raiseShelf]");
  button?.setAttribute("aria-expanded", String(isRaised ?? button.getAttribute("aria-expanded") === "false"));
}

/** The notes are drawn again only when they change, so that a GM who is reading them keeps their place. */
const notesInPlay = (): string =>
  JSON.stringify(runningKits().map(({ uuid, name, system }) => [uuid, name, system.toObject()]));

const ACTIONS = handlers<GmScreen>({
  ...BOARD_ACTIONS,
  move: onFirstClick(pressMove),
  takeSuspense: onFirstClick(() => changeSuspense(1)),
  spendSuspense: onFirstClick(() => changeSuspense(-1)),
  stakes: (_, { value }) => setStakes(STAKES.find((stakes) => stakes === value) ?? sceneStakes()),
  paste: onFirstClick((screen) => openPaste(screen)),
  toggle(screen, { key = "" }) {
    if (!screen.unfolded.delete(key)) screen.unfolded.add(key);
    return screen.render({ parts: ["board", "prepared"] });
  },
  raiseShelf: (screen) => raiseShelf(screen),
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
    entry: partWith("gm/entry"),
    moves: partWith("gm/moves"),
    board: partWith("gm/board", "gm/parts"),
    notes: partWith("gm/side-notes", "kits/notes"),
    party: partWith("gm/party"),
    // These come last for the keyboard, since the list can be long.
    shelf: partWith("gm/shelf"),
    prepared: partWith("gm/prepared"),
  };

  static #only: GmScreen | undefined;

  static async toggle(): Promise<void> {
    const screen = (GmScreen.#only ??= new GmScreen());
    await (screen.rendered ? screen.close() : screen.render({ force: true }));
  }

  /** The characters, parts and groups that the GM has unfolded, or folded where they start unfolded. */
  readonly unfolded = new Set<string>();

  protected override readonly styles = [kitsCss, css];
  #shelving: Shelving = { search: "", order: "name", toggled: this.unfolded };
  #drawnNotes = "";
  #partsInView: Set<string | undefined> | undefined;
  readonly #busyForms = new WeakSet<HTMLFormElement>();

  constructor() {
    super({});
    followBar(this);
    onTableChange(
      () =>
        this.rendered &&
        this.render({ parts: [...LIVE_PARTS, ...(notesInPlay() === this.#drawnNotes ? [] : ["notes"])] }),
    );
    Hooks.on("createChatMessage", (message) => clearMoveMadeOn(this, message));
  }

  protected override _initializeApplicationOptions(
    ...args: Parameters<HandlebarsWindow["_initializeApplicationOptions"]>
  ): ApplicationV2.Configuration {
    const options = super._initializeApplicationOptions(...args);
    return { ...options, position: { ...options.position, ...freeRoom() } };
  }

  protected override async _prepareContext(options: { parts?: string[] }): Promise<object> {
    const roles = await loadRoles();
    const draws = (part: string): boolean => options.parts?.includes(part) ?? true;
    if (draws("shelf")) this.#shelving = { ...this.#shelving, search: "", order: "name" };
    if (draws("notes")) this.#drawnNotes = notesInPlay();
    const kits = draws("notes") ? await Promise.all(runningKits().map(kitNotes)) : [];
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
      ...{ kits, hasSeveralKits: kits.length > 1, orders: optionsOf(ORDERS, (order) => `Prepared.order.by.${order}`) },
      prepared: draws("prepared") && preparedContext(this.#shelving),
      ...(draws("board") && boardContext(roles, this.unfolded)),
    };
  }

  protected override async _onFirstRender(...args: Parameters<HandlebarsWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    allowDragToHotbar(this.element);
    onFileDropped(this.element, (text) => openPaste(this, text));
    this.element.addEventListener("input", (event) => {
      if (closestTo(event, ".gw-shelf")) this.#shelve(closestTo(event, "input, select") as HTMLInputElement);
    });
    this.element.querySelector<HTMLElement>(".gw-status-line")?.focus();
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#enter(closestTo(event, "form") as HTMLFormElement, event.submitter as HTMLButtonElement | null);
    });
  }

  /** Scrolls to a part that has just come into play, or has just been unlocked. */
  protected override async _onRender(...args: Parameters<HandlebarsWindow["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const parts = [...this.element.querySelectorAll<HTMLElement>(".gw-board .gw-part:not(.locked, .over)")];
    const known = args[1].isFirstRender ? undefined : this.#partsInView;
    this.#partsInView = new Set(parts.map(({ dataset }) => dataset.uuid));
    if (known) parts.find(({ dataset }) => !known.has(dataset.uuid))?.scrollIntoView({ block: "nearest" });
  }

  #shelve({ name, value }: HTMLInputElement): void {
    const order = ORDERS.find((each) => each === value) ?? "name";
    this.#shelving = { ...this.#shelving, ...(name === "order" ? { order } : { search: value }) };
    raiseShelf(this, value !== "");
    void this.render({ parts: ["prepared"] });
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
