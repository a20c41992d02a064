/** Moves a world, and its characters' paths and talents, to an edition. It is one job, with one undo. */
import { allCharacters, type CharacterActor } from "../../data/actors/character.ts";
import type { ContentListing } from "../../data/content.ts";
import { isPath } from "../../data/items/path.ts";
import { isTalent } from "../../data/items/talent.ts";
import type { Card } from "../../data/messages/cards.ts";
import { assertGm } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import type { Edition } from "../../rules/editions.ts";
import { Refusal } from "../../rules/refusal.ts";
import { note } from "../jobs/note.ts";
import type { Link } from "../jobs/post.ts";
import { settingStep } from "../jobs/world-requests.ts";
import { counterpartsIn, type FindCounterpart } from "./counterparts.ts";
import { rewriteStep } from "./rewrite-request.ts";
import { isEdited, type Version, versionAfter, type VersionedItem, versionOf } from "./versions.ts";

export interface ItemSwitch {
  item: VersionedItem;
  /** What it would become. Without this, it stays as it is. */
  after?: Version;
  isLegacy?: boolean;
  /** Its text or rules are not those of its compendium entry. */
  isEdited?: boolean;
}

export interface CharacterSwitch {
  actor: CharacterActor;
  items: ItemSwitch[];
}

const isVersioned = (item: unknown): item is VersionedItem => isPath(item) || isTalent(item);

async function load(listing: ContentListing | undefined): Promise<VersionedItem | undefined> {
  const item: unknown = listing && (await fromUuid(listing.uuid));
  return isVersioned(item) ? item : undefined;
}

async function switchOf(actor: CharacterActor, findCounterpart: FindCounterpart): Promise<CharacterSwitch> {
  const held = (actor.items.contents as unknown[]).filter(isVersioned).sort((a, b) => a.sort - b.sort);
  const items = held.map(async (item): Promise<ItemSwitch[]> => {
    const found = findCounterpart(item);
    if (!found) return [];
    const [origin, target] = await Promise.all([load(found.origin), load(found.target)]);
    const isRenamed = target && target.system.key !== item.system.key;
    // Whatever lends a talent names it by key, and nobody should end up with one talent twice.
    const mustKeepKey =
      (isTalent(item) && item.system.state.lent === true) ||
      held.some(({ type, system }) => type === item.type && system.key === target?.system.key);
    if (!target || (isRenamed && mustKeepKey)) return [{ item, isLegacy: found.isLegacy }];
    return [
      {
        item,
        after: versionAfter(item, origin, target, actor.system.level),
        isEdited: origin && isEdited(item, origin),
      },
    ];
  });
  return { actor, items: (await Promise.all(items)).flat() };
}

/** What switching would do to each character. It changes nothing. */
export async function planSwitch(to: Edition): Promise<CharacterSwitch[]> {
  const findCounterpart = await counterpartsIn(to);
  return Promise.all(allCharacters().map((actor) => switchOf(actor, findCounterpart)));
}

export interface SwitchOptions {
  /** The uuids of the items to leave as they are. */
  keep?: readonly string[];
  /** The question that this answers, which may be answered with the edition that the world already plays. */
  link?: Link | undefined;
}

export async function switchEdition(to: Edition, { keep = [], link }: SwitchOptions = {}): Promise<Card<"note">> {
  assertGm();
  const rewrites = (await planSwitch(to)).flatMap(({ actor, items }) =>
    items.flatMap(({ item, after }) =>
      after && !keep.includes(item.uuid) ? rewriteStep(actor.uuid, { was: versionOf(item), source: after }) : [],
    ),
  );
  if (to.id === edition().id && rewrites.length === 0 && !link) throw new Refusal("AlreadyInEdition");
  return note("edition", [...rewrites, settingStep("edition", to.id)], { label: t(`Edition.name.${to.word}`), link });
}
