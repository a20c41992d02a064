import type { CharacterActor } from "../../../data/actors/character.ts";
import { loadBuildingContent } from "../../../operations/creation/catalogue.ts";
import { t } from "../../../platform/i18n.ts";
import { BEST_STAT, STATS } from "../../../rules/character/stats.ts";
import { backgroundFrom, BACKGROUNDS, entryIn } from "../../../rules/creation/blueprint.ts";
import { windowId } from "../../../ui/builder/window-id.ts";
import { ask, confirmWith, type Field } from "../../../ui/windows/ask.ts";
import type { FormValues } from "../../../ui/windows/form-values.ts";
import type { Opener } from "../../../ui/windows/form-window.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import type { Option } from "../../../ui/wording.ts";
import { mainCharacters } from "../data/quests.ts";
import { startQuest } from "../operations/quests.ts";
import { finishAsSide, makeSideCharacter } from "../operations/side-characters.ts";
import { DIFFICULTIES, type Difficulty, DIFFICULTY_NAMES } from "../rules/quests.ts";
import { sideTalents } from "../rules/side-character.ts";

const text = (name: string, label: string): Field => ({ type: "text", name, label });

function askForQuest(difficulty: Difficulty, from: Opener): Promise<void> {
  const sizes: readonly number[] = DIFFICULTIES[difficulty];
  const several: Field[] = [
    { type: "checkbox", name: "anyOrder", label: t("Quest.anyOrder") },
    text("peril", t("Quest.perilName")),
  ];
  return ask(
    {
      title: t("Campaign.setting", { name: t("Quest.begin"), value: t(`Quest.difficulty.${difficulty}`) }),
      fields: [
        text("name", t("Quest.name")),
        ...sizes.map((dice, place) =>
          text("arcs", t("Pool.label", { dice, name: t("Quest.arc", { number: place + 1 }) })),
        ),
        ...(sizes.length > 1 ? several : []),
        text("fail", t("Quest.fail")),
      ],
      buttons: confirmWith(t("Quest.begin")),
      answer: (values) =>
        startQuest({
          difficulty,
          name: values.text("name"),
          arcs: values.list("arcs"),
          peril: values.text("peril"),
          fail: values.text("fail"),
          isInAnyOrder: values.isTicked("anyOrder"),
        }),
    },
    from,
  );
}

export async function beginQuest(chosen: string | undefined, from: Opener): Promise<void> {
  const difficulty = DIFFICULTY_NAMES.find((each) => each === chosen);
  if (difficulty) await askForQuest(difficulty, from);
}

const newSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const makeRandomSide = async (): Promise<unknown> =>
  makeSideCharacter({}, await loadBuildingContent(), newSeed());

export const askToFinishAsSide = (actor: CharacterActor): Promise<void> =>
  ask({
    title: t("Solo.finishAsSide"),
    hint: t("Solo.finishAsSideHint"),
    buttons: confirmWith(t("Solo.addSide")),
    async answer() {
      await finishAsSide(actor, await loadBuildingContent(), newSeed());
      await foundry.applications.instances.get(windowId("builder", actor))?.close();
      await showSheet(actor);
    },
  });

/** All of a side character's few choices, on one page. */
export async function askForSide(from: Opener): Promise<void> {
  const content = await loadBuildingContent();
  const [main] = mainCharacters();
  const select = (name: string, label: string, options: Option[]): Field => ({
    type: "select",
    name,
    label,
    options: [{ value: "", label: t("Solo.atRandom") }, ...options],
  });
  const listed = (entries: { name: string; system: { key: string } }[]): Option[] =>
    entries.map(({ name, system }) => ({ value: system.key, label: name }));
  const leanings = (["traits", "desires"] as const).flatMap((key) => {
    const words = content.words[key].map((word) => ({ value: word, label: word }));
    return [select(key, t(`Solo.${key}.has`), words), select(`${key}-not`, t(`Solo.${key}.lacks`), words)];
  });
  const statsIn = (values: FormValues) =>
    Object.fromEntries(STATS.filter((stat) => values.text(stat)).map((stat) => [stat, values.number(stat)]));
  const scores = Array.from({ length: BEST_STAT }, (_, below) => ({
    value: String(below + 1),
    label: String(below + 1),
  }));
  const answer = (values: FormValues): Promise<unknown> => {
    const leaning = (key: string) => ({ first: values.text(key), second: "", not: values.text(`${key}-not`) });
    const backgrounds = [...new Set(values.list("background"))].flatMap(
      (key) => entryIn(content.backgrounds, key) ?? [],
    );
    const choices = {
      name: values.text("name"),
      talents: values.list("talent").filter(Boolean),
      backgrounds: backgrounds.map(backgroundFrom),
      traits: leaning("traits"),
      desires: leaning("desires"),
      stats: statsIn(values),
      bonds: main && values.text("bond") ? [{ actor: main.uuid, name: main.name, text: values.text("bond") }] : [],
    };
    return makeSideCharacter(choices, content, newSeed());
  };
  const fields = [
    text("name", t("Solo.sideName")),
    select("talent", t("Solo.sideTalent"), listed(sideTalents(content))),
    ...Array.from({ length: BACKGROUNDS }, () =>
      select("background", t("Solo.sideBackground"), listed(content.backgrounds)),
    ),
    ...leanings,
    ...STATS.map((stat) => select(stat, t(`Stat.${stat}`), scores)),
    ...(main ? [text("bond", t("Solo.sideBond", { name: main.name }))] : []),
  ];
  return ask(
    {
      title: t("Solo.buildSide"),
      hint: t("Solo.sideHint"),
      inColumns: true,
      fields,
      buttons: confirmWith(t("Solo.addSide")),
      answer,
    },
    from,
  );
}
