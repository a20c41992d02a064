/** The GM's documents as Foundry exports them, and functions that make one with every field filled in. */
import type { Pool } from "../../rules/dice/pool.ts";
import type { KitContent } from "../../rules/kit.ts";
import type {
  ChallengeContent,
  EncounterContent,
  FactionContent,
  MonsterContent,
  Phrases,
} from "../../rules/opposition.ts";
import { sortValue } from "../stored.ts";

/** Gives a new document id of 16 letters and digits at each call. */
export type NewId = () => string;

interface Source<Type extends string, System> {
  _id: string;
  name: string;
  type: Type;
  img: string;
  system: System;
}

export type ChallengeSource = Source<"challenge", ChallengeContent> & { sort: number };

type ActorSource<Type extends string, System> = Source<Type, System> & { items: ChallengeSource[] };

export type MonsterSource = ActorSource<"monster", MonsterContent>;
export type EncounterSource = ActorSource<"encounter", EncounterContent>;
export type FactionSource = ActorSource<"faction", FactionContent>;
export type KitSource = ActorSource<"kit", KitContent>;
export type OppositionSource = MonsterSource | EncounterSource | FactionSource | KitSource;

/** A `challenge` is an Item, and the rest are Actors. */
export type GmSource = ChallengeSource | OppositionSource;

export const full = (size: number): Pool => ({ value: size, max: size });

export const keyed = <Entry extends object>(entries: readonly Entry[]): Record<string, Entry & { sort: number }> =>
  Object.fromEntries(entries.map((entry, index) => [`entry${index + 1}`, { ...entry, sort: index + 1 }]));

export const phrases = (texts: readonly string[]): Phrases => keyed(texts.map((text) => ({ text })));

/** Without other values, it is a plain task pool with no dice. */
export const challengeSource = (_id: string, name: string, system: Partial<ChallengeContent>): ChallengeSource => ({
  _id,
  name,
  type: "challenge",
  img: "icons/svg/d6-grey.svg",
  sort: 0,
  system: {
    ...{ key: "", description: "", kind: "task", pool: full(0), heads: full(0), suspense: full(0) },
    ...{ traits: {}, moves: {}, fail: { text: "", pool: full(0) }, failed: false, usual: { stat: "", thorns: 0 } },
    ...{ follows: "", repeats: false, section: "", rank: { tier: "", role: "", quantity: "" }, partOf: "" },
    ...{ alsoFollows: [], triggers: [], guards: [], sharesFail: "", hasRepeated: false, ends: false },
    ...{ inPlay: false, hidden: false },
    ...system,
  },
});

/** Makes each link wait for the one before it. */
export const inSequence = (links: readonly ChallengeSource[]): ChallengeSource[] =>
  links.map((link, index) => ({ ...link, system: { ...link.system, follows: links[index - 1]?._id ?? "" } }));

const actorSource =
  <Type extends string, System>(type: Type, icon: string, blank: () => System) =>
  (
    _id: string,
    name: string,
    system: Partial<System>,
    items: readonly ChallengeSource[],
  ): ActorSource<Type, System> => ({
    _id,
    name,
    type,
    img: `icons/svg/${icon}.svg`,
    system: { ...blank(), ...system },
    items: items.map((item, index) => ({ ...item, sort: sortValue(index) })),
  });

export const monsterSource = actorSource("monster", "skull", (): MonsterContent => ({
  ...{ key: "", description: "", tier: "", role: "", quantity: "", family: "", wants: "", avoids: "", tables: {} },
  senses: { colors: "", sights: "", sounds: "", smells: "" },
}));

export const encounterSource = actorSource("encounter", "sword", (): EncounterContent => ({
  key: "",
  description: "",
  features: {},
}));

export const factionSource = actorSource("faction", "castle", (): FactionContent => ({
  key: "",
  description: "",
  resources: {},
  group: { name: "", description: "" },
  dormant: false,
}));

export const kitSource = actorSource("kit", "book", (): KitContent => ({
  ...{ key: "", description: "", hooks: {}, pieces: {}, setups: {}, notes: "", twists: {} },
  ...{ state: "ready", putAway: [] },
}));

/** What makes a pool a faction's goal. The players do not see it until the GM reveals it. */
export const GOAL = { kind: "campaign", inPlay: true, hidden: true } as const;
