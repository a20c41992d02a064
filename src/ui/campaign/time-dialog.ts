import css from "../../../styles/time.scss?inline";
import { allCharacters, type CharacterActor, hasPath, partyCharacters } from "../../data/actors/character.ts";
import { houseRules } from "../../data/house-rules.ts";
import { sceneOpening } from "../../data/messages/links.ts";
import { features, type PassageTick } from "../../feature.ts";
import { type Passage, PASSAGES, passagesOnOffer } from "../../operations/campaign/time-requests.ts";
import { campaignPools } from "../../operations/gm/faction-turn.ts";
import { type PassageOptions, passageSteps, passTime } from "../../operations/gm/scenes-and-sessions.ts";
import { findStore } from "../../operations/jobs/store.ts";
import { rehearse } from "../../operations/jobs/writer.ts";
import { openWindow } from "../../platform/generation.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { absentees } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { xpForLevel } from "../../rules/character/level.ts";
import { inOrder } from "../../rules/keyed-list.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { describeEvent, optionsOf } from "../wording.ts";

interface Choices extends Required<PassageOptions> {
  passage: Passage;
}

const movesFactions = ({ passage, alone }: Choices): boolean =>
  !alone && (passage === "downtime" || passage === "sessionEnd") && campaignPools().length > 0;

async function ticksFor(passage: Passage, actors: readonly CharacterActor[]): Promise<PassageTick[]> {
  return (await Promise.all(features.map(async (feature) => feature.passageTicks?.(passage, actors) ?? []))).flat();
}

/** Says what a passage of time would do to each character, by trying its very steps on copies of them. */
class TimeDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };

  static override PARTS = { form: { template: templatePath("campaign/time"), scrollable: [".gw-preview"] } };

  protected override readonly styles = [css];
  protected override readonly followsTable = true;

  constructor(
    private readonly candidates: readonly CharacterActor[],
    private choices: Choices,
  ) {
    super(choices.alone ? t("Time.passes") : t(`Time.${choices.passage}.label`));
  }

  protected override async _prepareContext(): Promise<object> {
    const { passage, actors, cured, alone, ticked } = this.choices;
    const ticks = alone ? [] : await ticksFor(passage, actors);
    const steps = await passageSteps(passage, this.choices);
    const linesFor = (address: string): string[] =>
      rehearse(steps.filter((step) => step.address === address && findStore(address))).map((event) =>
        describeEvent(event, findStore(address)?.name ?? ""),
      );
    const characters = this.candidates.map((actor) => {
      const isPresent = actors.includes(actor);
      const conditions = passage === "downtime" && isPresent ? inOrder(actor.system.conditions) : [];
      return {
        ...{ id: actor.id, name: actor.name, isPresent },
        summary: linesFor(actor.uuid).join(" ") || t(isPresent ? "Time.noChange" : "Time.leftOut"),
        conditions: conditions.map(({ id, name }) => ({ id, label: t("Time.cure", { name }), is: cured.includes(id) })),
      };
    });
    const others = steps.map(({ address }) => address).filter((uuid) => !actors.some((actor) => actor.uuid === uuid));
    const unplayed = alone ? [] : allCharacters().filter((actor) => hasPath(actor) && !this.candidates.includes(actor));
    return {
      ...this.choices,
      unplayed: unplayed.length > 0 && t("Time.unplayed", { names: listOf(unplayed.map(({ name }) => name)) }),
      rootId: this.id,
      characters,
      ticks: ticks.map((tick) => ({ ...tick, is: ticked.includes(tick.id) })),
      givesXp: passage === "sessionEnd" && !houseRules().hasMilestones,
      others: [...new Set(others)].flatMap(linesFor),
      passages: alone && optionsOf(passagesOnOffer(), (each) => `Time.${each}.label`),
      movesFactions: movesFactions(this.choices),
      label: t(`Time.${passage}.label`),
      hint: t(passage === "sessionStart" && houseRules().refillsAtResets ? "Time.awaitsReset" : `Time.${passage}.hint`),
    };
  }

  #read(values: FormValues): Choices {
    const { alone, passage: was } = this.choices;
    return {
      alone,
      passage: values.oneOf("passage", PASSAGES) ?? was,
      actors: this.candidates.filter(({ id }) => alone || values.list("who").includes(id ?? "")),
      cured: this.candidates.flatMap((actor) =>
        // A character whose boxes are not on show keeps what was ticked.
        Object.keys(actor.system.conditions).filter((id) =>
          (was === "downtime" && this.choices.actors.includes(actor)
            ? values.list("cured")
            : this.choices.cured
          ).includes(id),
        ),
      ),
      ticked: values.list("ticked"),
      first: values.isTicked("first"),
      bonus: values.isTicked("bonus"),
      rollsFactions: values.isTicked("rollsFactions"),
    };
  }

  protected override _onChangeForm(): void {
    this.choices = this.#read(this.values());
    void this.render();
  }

  protected override async confirm(values: FormValues): Promise<void> {
    const choices = this.#read(values);
    if (choices.actors.length === 0 && this.candidates.length > 0) throw new Refusal("NobodyTicked");
    await passTime(choices.passage, { ...choices, rollsFactions: choices.rollsFactions && movesFactions(choices) });
  }
}

/** Nobody has earned anything yet. Where there is no XP to earn, no scene has been opened either. */
function isFirstSession(actors: readonly CharacterActor[]): boolean {
  const { startLevel = 0, pace, hasMilestones } = houseRules();
  const startingXp = startLevel > 1 ? xpForLevel(startLevel, pace) : 0;
  return actors.every(({ system }) => system.xp <= startingXp) && !(hasMilestones && sceneOpening());
}

/** For the whole party, or from a sheet for that character alone. Whoever missed the session's start stays left out. */
export async function askToPassTime(passage: Passage, only?: CharacterActor, from?: Opener): Promise<void> {
  for (const feature of only ? [] : features) {
    const takenOver = feature.takeOverPassage?.(passage);
    if (takenOver) return takenOver;
  }
  const candidates = only ? [only] : partyCharacters();
  const away = only || passage === "sessionStart" ? [] : absentees();
  const fleeting = candidates
    .flatMap(({ system }) => inOrder(system.conditions))
    .filter(({ duration }) => duration === "urgent" || duration === "short");
  const choices = {
    passage,
    alone: only !== undefined,
    actors: candidates.filter(({ uuid }) => !away.includes(uuid)),
    first: isFirstSession(candidates),
    bonus: false,
    cured: fleeting.map(({ id }) => id),
    rollsFactions: true,
    ticked: (only ? [] : await ticksFor(passage, candidates)).flatMap(({ id, is }) => (is ? id : [])),
  };
  return openWindow(new TimeDialog(candidates, choices), from);
}
