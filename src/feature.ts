/**
 * A feature is a part of the game that a table can play without. It lives in one folder of `features`, and declares here
 * all that start-up must know of it. The core loops over the list below, and never imports a feature.
 */
import type { CharacterActor } from "./data/actors/character.ts";
import type { Card } from "./data/messages/cards.ts";
import type { PoolFinder } from "./data/pools.ts";
import type { Passage } from "./operations/campaign/time-requests.ts";
import type { Part } from "./operations/jobs/job.ts";
import type { Step } from "./operations/jobs/request.ts";
import type { TokenKind } from "./operations/tokens/defaults.ts";
import type { HouseRules } from "./rules/house-rules.ts";
import type { Changes } from "./rules/talents/index.ts";
import type { Premise } from "./ui/builder/summary.ts";
import type { Button, CardView, Prompt } from "./ui/cards/view.ts";
import type { CharacterTab } from "./ui/sheets/character-tabs.ts";
import type { SheetRegistration } from "./ui/sheets/register.ts";
import type { LinkKind } from "./ui/shortcuts/enrichers.ts";

export type DocumentModel = new (...args: never[]) => object;

export interface FeatureCard {
  model: DocumentModel;
  view(card: Card): Promise<CardView>;
  /** Undoing the card that it answers undoes it too. */
  isUndoneWithParent?: boolean;
  /** A messy on a roll that answers it has a cost of its own, and so prompts no impact move. */
  pricesMessy?: boolean;
}

export interface PassageTick {
  id: string;
  label: string;
  /** Whether it starts ticked. */
  is?: boolean;
}

export interface PassageDetails {
  actors: readonly CharacterActor[];
  /** The uuids of the players' characters who are left out. */
  absent: readonly string[];
  /** The ids of the features' boxes that are ticked. With no dialog there is none, and each box is as it would start. */
  ticked: readonly string[] | undefined;
}

export interface Feature {
  id: string;
  /** Fetches the rest of it: its requests, whose names begin with its id and a dot, and its interface. */
  load(): Promise<unknown>;
  /** While this is false, its types and compendiums are left out of Foundry's lists. Its switch is the setting named by its id. */
  isOn?(): boolean;
  /** The names of the system's compendiums that are its own. */
  packs?: readonly string[];
  registerSettings?(): void;
  /** The keys of its world settings that are switches, which the campaign window lists by their `name` and `hint`. */
  switches?: readonly string[];
  /**
   * What its settings change in the core's rules, given what the features before it have made of them. The answer is
   * kept until one of the settings reports that it has `changed`.
   */
  houseRules?(usual: HouseRules): Partial<HouseRules>;
  /** What it adds to `game.system.api`. */
  api?: Record<string, (...args: never[]) => Promise<unknown>>;
  /** Anything else that it does as the system starts, such as listening for Foundry's hooks. */
  start?(): void;

  /** By type. Each is also declared in `system.json`, and added to `ActorModels`, `ItemModels` or `CardModels`. */
  actors?: Record<string, DocumentModel>;
  items?: Record<string, DocumentModel>;
  cards?: Record<string, FeatureCard>;
  /** Fields that it keeps on every character. They are also added to `FeatureCharacterFields`. */
  characterFields?(): foundry.data.fields.DataSchema;
  /** Its types of item that are found by a stable key. */
  contentTypes?: readonly string[];
  /** By type of actor. */
  tokens?: Record<string, TokenKind>;
  /** By type of actor, the types of item that its sheet shows. Any other is refused when it is dropped there. */
  holds?: Record<string, readonly string[]>;
  /** Finds the pools that it keeps, by the first word after the `#` of a `PoolRef`. */
  pools?: Record<string, PoolFinder>;

  sheets?: readonly SheetRegistration[];
  characterTab?: CharacterTab;
  /** What it asks the viewer on any card. */
  prompts?(card: Card): Prompt[] | Promise<Prompt[]>;
  /** They go in the bar's menu, but for any that `isAtHand`. */
  barButtons?(): Button[] | Promise<Button[]>;
  /** Its buttons on a new world's welcome. */
  welcomeButtons?(): Button[];
  /** Its other ways to finish a character, at the foot of the builder. */
  builderButtons?(actor: CharacterActor): Button[] | Promise<Button[]>;
  /** What the table has settled, which the builder shows beside a new character. */
  premises?(): Premise[];
  /** By the word after the `@` of a link in a journal. */
  links?: Record<string, LinkKind>;

  /** Its own steps for a passage of the whole table's time. They share that passage's preview, card and undo. */
  onTimePassing?(passage: Passage, details: PassageDetails): Promise<Step[]>;
  /** The boxes that it adds to that passage's dialog. */
  passageTicks?(passage: Passage, actors: readonly CharacterActor[]): Promise<PassageTick[]>;
  /** Its throws of the dice for that passage, each on a further card. */
  throwsOfPassage?(passage: Passage, ticked: readonly string[]): Promise<Part[]>;
  /** Opens a window of its own in place of that passage's dialog, or else gives nothing. */
  takeOverPassage?(passage: Passage): Promise<void> | undefined;
  /** The further cards that come of taking offers. */
  onOffersTaken?(actor: CharacterActor, changes: Changes): Promise<Part[]>;
}

/** Filled once, by `main.ts`. */
export const features: Feature[] = [];

/** One table of what all the features declare under some heading. */
export const fromFeatures = <Entry>(
  heading: (feature: Feature) => Record<string, Entry> | undefined,
): Record<string, Entry> => Object.fromEntries(features.flatMap((feature) => Object.entries(heading(feature) ?? {})));

export const featureCard = (type: string): FeatureCard | undefined =>
  features.find(({ cards }) => cards && Object.hasOwn(cards, type))?.cards?.[type];
