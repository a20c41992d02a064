import type { CharacterActor } from "../../data/actors/character.ts";
import { features } from "../../feature.ts";
import type { StringKey } from "../../platform/i18n.ts";
import { CharacterSheet } from "./character-sheet.ts";
import type { SheetBody } from "./system-sheet.ts";

export interface TabBody extends SheetBody<CharacterSheet> {
  /** Its section of the printed sheet. */
  onPaper?(actor: CharacterActor): { heading: string; entries: { name: string; detail: string }[] };
}

/** A feature's own tab on the character sheet. It is there while the feature is on. */
export interface CharacterTab {
  /** Names both the tab and its part. */
  id: string;
  label: StringKey;
  part: foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
  /** The types of item that it lists. */
  itemTypes: readonly string[];
  /** For a tab that is not there whenever its feature is on. */
  isOn?(): boolean;
  loadBody(): Promise<TabBody>;
}

const tabsOf = (isOn: boolean): CharacterTab[] =>
  features.flatMap((feature) =>
    (feature.characterTab?.isOn?.() ?? feature.isOn?.() ?? true) === isOn ? (feature.characterTab ?? []) : [],
  );

export const shownTabs = (): CharacterTab[] => tabsOf(true);
export const hiddenTabIds = (): string[] => tabsOf(false).map(({ id }) => id);
