/** The Prepared list: all that is ready to be brought in, by kit and by folder. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { allOpposition, holderName, isInPlay, partName } from "../../data/board.ts";
import { type ChallengeItem, isChallenge, isOvercome, partsOf, worldChallenges } from "../../data/items/challenge.ts";
import { isRunning, type KitActor } from "../../operations/gm/kits.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { startLabel } from "./kit-view.ts";

/** The list draws this many lines, so that it is as quick with a year's preparation as with an evening's. */
const MOST_LINES = 40;
/** With more things than this, the folders start folded. */
const MOST_UNFOLDED = 15;

export const ORDERS = ["name", "newest", "sidebar"] as const;

export interface Shelving {
  search: string;
  order: (typeof ORDERS)[number];
  /** The keys of whatever the GM has folded or unfolded, against how it starts. */
  toggled: ReadonlySet<string>;
}

interface Group {
  key: string;
  name: string;
  kit?: KitActor;
  members: GameDocument[];
}

const isWaiting = (part: ChallengeItem): boolean => !isInPlay(part) && !isOvercome(part);

/** What is ready outside any kit. A loose pool that has run out is not. */
function looseThings(actors: ReturnType<typeof allOpposition>): GameDocument[] {
  const foes = actors.filter(
    (actor) => actor.type !== "faction" && actor.type !== "kit" && !partsOf(actor).some(isInPlay),
  );
  return [...foes, ...worldChallenges().filter(isWaiting)];
}

export const preparedName = (each: GameDocument): string =>
  each instanceof Actor ? holderName(each) : isChallenge(each) && each.parent ? partName(each) : each.name;

/** What Build Up offers: the running kits' challenges first. */
export function preparedChallenges(): GameDocument[] {
  const actors = allOpposition();
  const kits = actors.filter((actor) => isOpposition(actor, "kit")).filter(isRunning);
  return [
    ...kits.flatMap(partsOf).filter(isWaiting),
    ...looseThings(actors).sort((a, b) => a.name.localeCompare(b.name)),
  ];
}

const byName = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const madeAt = (each: GameDocument): number => each._stats.createdTime ?? 0;

const COMPARISONS: Record<Shelving["order"], (a: GameDocument, b: GameDocument) => number> = {
  name: (a, b) => byName.compare(a.name, b.name),
  newest: (a, b) => madeAt(b) - madeAt(a),
  sidebar: (a, b) => a.sort - b.sort,
};

/** Running kits come first, then the folders, and then the other kits. */
function groupsOf({ order }: Shelving): Group[] {
  const actors = allOpposition();
  const kits = actors.filter((actor) => isOpposition(actor, "kit")).sort(COMPARISONS[order]);
  const ofKit = (kit: KitActor): Group => ({
    key: kit.uuid,
    name: kit.name,
    kit,
    members: partsOf(kit).filter(isWaiting),
  });
  const folders = new Map<string, Group>();
  for (const each of looseThings(actors).sort(COMPARISONS[order])) {
    const name = each.folder?.name ?? t("Prepared.unfiled");
    const group = folders.get(name) ?? { key: name, name, members: [] };
    folders.set(name, group);
    group.members.push(each);
  }
  const filed = [...folders.values()].sort((a, b) => (order === "newest" ? 0 : byName.compare(a.name, b.name)));
  const running = kits
    .filter(isRunning)
    .map(ofKit)
    .filter(({ members }) => members.length > 0);
  return [...running, ...filed, ...kits.filter((kit) => !isRunning(kit)).map(ofKit)];
}

const searchable = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();

function matching(groups: Group[], search: string): Group[] {
  const words = searchable(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return groups;
  const matches = (text: string): boolean => words.every((word) => searchable(text).includes(word));
  return groups
    .map((group) => ({ ...group, members: group.members.filter(({ name }) => matches(`${group.name} ${name}`)) }))
    .filter(({ name, members }) => members.length > 0 || matches(name));
}

const lineOf = (each: GameDocument): object => {
  const name = preparedName(each);
  const size = isChallenge(each) && each.system.pool.value > 0 && t("Pool.size", { dice: each.system.pool.value });
  // A kit's part is removed on the kit's sheet, and a token's actor by deleting the token.
  return { uuid: each.uuid, name, size, remove: !each.parent && t("Part.label.remove", { name }) };
};

export function preparedContext(shelving: Shelving): object {
  const all = groupsOf(shelving);
  const sizeOf = ({ kit, members }: Group): number => (kit && !isRunning(kit) ? 1 : members.length);
  const total = all.reduce((sum, group) => sum + sizeOf(group), 0);
  const isSearching = shelving.search.trim() !== "";
  let [room, leftOut] = [MOST_LINES, 0];
  const groups = matching(all, shelving.search).flatMap(({ key, name, kit, members }) => {
    const startsOpen = kit ? isRunning(kit) : total <= MOST_UNFOLDED;
    const isOpen = isSearching || startsOpen !== shelving.toggled.has(key);
    if (room <= 0) leftOut += isOpen ? Math.max(1, members.length) : 1;
    if (room-- <= 0) return [];
    const shown = isOpen ? members.slice(0, room) : [];
    room -= shown.length;
    leftOut += isOpen ? members.length - shown.length : 0;
    const idle = kit &&
      !isRunning(kit) && {
        uuid: kit.uuid,
        start: startLabel(kit),
        mayReset: kit.system.state === "putAway",
        remove: t("Part.label.remove", { name }),
      };
    return {
      key,
      id: encodeURIComponent(key),
      name,
      isOpen,
      count: members.length,
      kit: idle,
      lines: shown.map(lineOf),
    };
  });
  return {
    groups,
    total,
    isEmpty: groups.length === 0 && t(isSearching ? "Prepared.noMatch" : "Prepared.empty"),
    more: leftOut > 0 && t("Prepared.more", { count: leftOut }),
  };
}
