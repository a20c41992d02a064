/** What the campaign window shows, given the settings as they would be once its changes are applied. */
import { contentOf } from "../../../data/content.ts";
import { listOf, t } from "../../../platform/i18n.ts";
import { barredPaths, edition, listsLegacy, plainWorldSettings } from "../../../platform/settings.ts";
import { featureSwitches } from "../data/switches.ts";
import { currentSettings, otherRules, surplusMagicUsers } from "../data/table.ts";
import { differingFromWorld } from "../operations/change-settings.ts";
import { describeSettings, nameOfValue } from "../operations/setting-words.ts";
import {
  type Changes,
  CHOICES,
  DIALS,
  FLAVOR_NAMES,
  FLAVORS,
  keysOf,
  matchAmong,
  type SettingKey,
} from "../rules/flavors.ts";

const GROUPS = {
  magic: ["magic", "dangerousMagic", "startingArcana"],
  scale: ["startLevel", "levelCap"],
  lethality: ["droppedDice", "desperateIsUrgent"],
  play: ["tokenInitiative", "restResets", "activeVigilance", "tickPools", "lowStakes"],
  damage: ["vigor", "armor", "lastingMarks", "sceneHealing", "randomVex"],
  belongings: ["supplies", "encumbrance", "wealth", "weaponStyles", "renown", "randomBonds"],
  growth: ["slowXp", "focusedGrowth", "milestones", "levelZero", "statProgression", "carousingXp", "storyXp"],
} as const satisfies Record<string, readonly SettingKey[]>;

type Group = keyof typeof GROUPS;

export const choicesFor = (key: string): readonly (string | number)[] | undefined =>
  Object.entries(CHOICES).find(([each]) => each === key)?.[1];

export async function campaignContext(pending: Changes): Promise<object> {
  const changes = differingFromWorld(pending);
  const settings = { ...currentSettings(), ...changes };
  const values: Record<string, unknown> = { ...plainWorldSettings(), ...changes };
  const lacksCarousing = settings.carousingXp && values.expandedDowntime === true;
  const row = (key: string, name: string, hint: string) => ({
    key,
    name,
    hint,
    is: values[key],
    isChanged: key in changes,
    clash: lacksCarousing && ["carousingXp", "expandedDowntime"].includes(key) && t("Options.noCarousing"),
  });
  const optionRow = (key: SettingKey): object => ({
    ...row(key, t(`Setting.${key}.name`), t(`Setting.${key}.hint`)),
    value: String(settings[key]),
    choices: choicesFor(key)?.map((value) => ({ value: String(value), label: nameOfValue(key, value) })),
  });
  const dialOf = (group: Group): object[] => {
    if (group !== "scale" && group !== "lethality") return [];
    const value = matchAmong<string>(DIALS[group], settings) ?? "";
    const marks = group === "scale" ? (["smaller", "usual", "larger"] as const) : (["less", "usual", "more"] as const);
    const choices = [...marks, ...(value ? [] : (["own"] as const))].map((mark) => ({
      value: mark === "own" ? "" : mark,
      label: t(`Campaign.mark.${mark}`),
    }));
    return [{ key: group, name: t(`Campaign.group.${group}`), hint: t(`Campaign.dial.${group}`), value, choices }];
  };

  const inForce = settings.otherRules.split(" ");
  const others = (await otherRules()).map(({ key, name, uuid }) => ({
    key: `rule-${key}`,
    rule: key,
    name,
    uuid,
    is: inForce.includes(key),
  }));
  const flavor = matchAmong(FLAVORS, settings);
  const magicUsers = surplusMagicUsers();
  return {
    isGm: game.user.isGM,
    edition: await editionView(),
    flavors: FLAVOR_NAMES.map((key) => ({
      key,
      name: t(`Flavor.${key}.name`),
      hint: t(`Flavor.${key}.hint`),
      is: key === flavor,
    })),
    flavorLine: flavor ? await flavorLine(flavor) : t("Campaign.ownMix"),
    warning: magicUsers.length > 0 && t("Options.tooMuchMagic", { names: listOf(magicUsers) }),
    groups: [
      ...(Object.keys(GROUPS) as Group[]).map((group) => ({
        name: t(`Campaign.group.${group}`),
        rows: [...dialOf(group), ...GROUPS[group].map(optionRow)],
      })),
      { name: t("Campaign.group.parts"), rows: featureSwitches().map(({ key, name, hint }) => row(key, name, hint)) },
      { name: t("Setting.otherRules.name"), hint: t("Setting.otherRules.hint"), rows: others },
    ].filter(({ rows }) => rows.length > 0),
    changes: (await describeSettings(changes)).join(" · "),
  };
}

async function editionView(): Promise<object> {
  const { word, hasLegacyList } = edition();
  const barred = (await contentOf("path", edition())).flatMap(({ key, name }) =>
    barredPaths().includes(key) ? name : [],
  );
  const lines = [
    t(`Edition.about.${word}`),
    hasLegacyList && t(listsLegacy() ? "Campaign.legacyListed" : "Campaign.legacyUnlisted"),
    barred.length > 0 && t("Campaign.barred", { names: listOf(barred) }),
  ];
  return { name: t(`Edition.name.${word}`), about: lines.filter(Boolean).join(" ") };
}

async function flavorLine(flavor: keyof typeof FLAVORS): Promise<string> {
  const name = t(`Flavor.${flavor}.name`);
  if (keysOf(FLAVORS[flavor]).length === 0) return t("Campaign.setsNothing", { name });
  return t("Campaign.sets", { name, list: (await describeSettings(FLAVORS[flavor])).join(" · ") });
}
