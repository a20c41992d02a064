import { allCharacters, characterAt, playerCharacters } from "../../../data/actors/character.ts";
import { type ChallengeItem, lockingLink } from "../../../data/items/challenge.ts";
import { findPool } from "../../../data/pools.ts";
import { foreshadow } from "../../../operations/gm/moves.ts";
import { rollPool } from "../../../operations/pools/roll-pool.ts";
import { updatePaths, worldDocument } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { attempt } from "../../../platform/notices.ts";
import { SYSTEM_ID, templatePath } from "../../../platform/system.ts";
import { refuse } from "../../../rules/refusal.ts";
import { buildCharacter } from "../../../ui/builder/new-character.ts";
import { handlers, onFirstClick } from "../../../ui/windows/actions.ts";
import { HandlebarsWindow } from "../../../ui/windows/form-window.ts";
import { openOnce } from "../../../ui/windows/open-once.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { poolLabel, rollPoolLabel } from "../../../ui/wording.ts";
import { allQuests, mainCharacters, openQuests, type Quest, questOf } from "../data/quests.ts";
import { rollConsequence } from "../operations/consequences.ts";
import { loseQuest, takeQuestXp, xpOwedBy } from "../operations/quests.ts";
import { buildUpToHighStakes, montageToLowStakes } from "../operations/stale-scene.ts";
import { DIFFICULTIES, DIFFICULTY_NAMES } from "../rules/quests.ts";
import { askForSide, beginQuest, makeRandomSide } from "./dialogs.ts";
import { exportStory } from "./story.ts";

const WINDOW_ID = `${SYSTEM_ID}-solo`;

const questAt = (uuid = ""): Quest => questOf(worldDocument(uuid)) ?? refuse("Deleted");

function questView(quest: Quest): object {
  const { actor, arcs, peril, standing } = quest;
  const poolView = (pool: ChallengeItem): object => {
    const dice = pool.system.pool.value;
    const canRoll = standing === "open" && dice > 0 && !lockingLink(pool);
    const label = poolLabel({ dice, name: pool.name });
    return {
      id: pool.id,
      uuid: pool.uuid,
      label,
      rollLabel: rollPoolLabel({ name: label, ticks: findPool(pool.uuid)?.ticks }),
      canRoll,
    };
  };
  const count = xpOwedBy(quest);
  return {
    ...{ id: actor.id, uuid: actor.uuid, name: actor.name },
    standing: standing !== "open" && t(`Quest.${standing}`),
    rows: [
      { name: t("Quest.arcs"), pools: arcs.map(poolView) },
      { name: t("Quest.peril"), pools: peril.map(poolView) },
    ].filter(({ pools }) => pools.length > 0),
    fail: foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.quest.fail`),
    takeXp: count > 0 && t("Quest.takeXp", { count }),
  };
}

/** What solo play needs between scenes. Play itself runs from the cards, with this closed. */
class SoloWindow extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: [SYSTEM_ID, "gw-dialog"],
    window: { resizable: true },
    position: { width: 460, height: "auto" as const },
    actions: handlers<SoloWindow>({
      open: onFirstClick((_, { uuid = "" }) => showSheet(worldDocument(uuid) ?? refuse("Deleted"))),
      build: onFirstClick(buildCharacter),
      buildSide: onFirstClick(askForSide),
      randomSide: onFirstClick(makeRandomSide),
      beginQuest: onFirstClick((window, { difficulty }) => beginQuest(difficulty, window)),
      rollPool: onFirstClick((_, { uuid = "" }) => rollPool(uuid)),
      takeXp: onFirstClick((_, { uuid }) => takeQuestXp(questAt(uuid))),
      lose: onFirstClick((_, { uuid }) => loseQuest(questAt(uuid))),
      consequence: onFirstClick(() => rollConsequence(mainCharacters()[0]?.uuid ?? "")),
      foreshadow: onFirstClick(() => foreshadow("foreshadow")),
      montage: onFirstClick(montageToLowStakes),
      buildUp: onFirstClick(buildUpToHighStakes),
      export: onFirstClick(async () => showSheet(await exportStory())),
    }),
  };

  static override PARTS = { body: { template: templatePath("solo/solo"), scrollable: [""] } };

  protected override readonly followsTable = true;

  override get title(): string {
    return t("Solo.title");
  }

  protected override _prepareContext(): Promise<object> {
    const open = openQuests().map(({ actor }) => actor);
    const full = allCharacters().filter(({ system }) => !system.isSide);
    return Promise.resolve({
      rootId: this.id,
      assigned: game.user.character?.uuid ?? "",
      characters: full.length > 1 && full.map(({ uuid, name }) => ({ value: uuid, label: name })),
      party: playerCharacters().map(({ id, uuid, name }) => ({ id, uuid, name })),
      lacksMain: mainCharacters().length === 0,
      quests: allQuests()
        .filter((quest) => open.includes(quest.actor) || (quest.standing !== "open" && xpOwedBy(quest) > 0))
        .map(questView),
      difficulties: DIFFICULTY_NAMES.map((key) => ({
        key,
        label: t(`Quest.difficulty.${key}`),
        hint: DIFFICULTIES[key].map((dice) => t("Pool.size", { dice })).join(" + "),
      })),
    });
  }

  protected override async _onFirstRender(...args: Parameters<HandlebarsWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("change", ({ target }) => {
      const character = characterAt((target as HTMLSelectElement).value)?.id ?? null;
      void attempt(() => updatePaths(game.user, { character }));
    });
  }
}

export const showSolo = (): Promise<void> => openOnce(WINDOW_ID, () => new SoloWindow());
