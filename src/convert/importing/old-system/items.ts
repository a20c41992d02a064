import type { TalentRules } from "../../../rules/talents/schema.ts";
import { keyFromName } from "../../key-from-name.ts";
import { splitList } from "../../split-list.ts";
import type { Context, OurItem } from "../context.ts";
import type { ItemSource } from "../documents.ts";
import { type Fields, fieldsOf, isOn, lineOf, linesOf, numberOf } from "../values.ts";
import type { Match } from "./match-talent.ts";
import { identityOf } from "./parts.ts";
import { bullets, headed, otherDetails, playersNote, richText, strayFields } from "./text.ts";
import { carriedState, describeTracker, keptTrackers, oldTrackers } from "./trackers.ts";

export const ITEM_PICTURE = "icons/svg/item-bag.svg";

const SHARED_FIELDS = ["description", "notes", "trackers", "resources"];
const TALENT_FIELDS = [...SHARED_FIELDS, "path", "core"];
/** The last three were left over from Foundry's template for new systems. */
const ARCANA_FIELDS = [...SHARED_FIELDS, "tier", "touchstones", "limitations", "quantity", "weight", "formula", "roll"];
const OLD_TIERS = ["minor", "major", "mythic"] as const;

/** A world's item hides any other with its key, so an imported one must not share a key with ours. */
export const importedKey = (name: string): string => `imported-${keyFromName(name)}`;

export function copyOf({ _id, name, type, img, system, uuid }: OurItem): ItemSource {
  return { _id, name, type, img, system, _stats: { compendiumSource: uuid } };
}

const descriptionOf = (system: Fields, known: string[], context: Context): string =>
  richText(system.description, context) + otherDetails(strayFields(system, known, context), context);

/** A talent with its own text and trackers. */
export function keptTalent(old: Fields, context: Context): ItemSource {
  const [identity, system] = [identityOf(old, ITEM_PICTURE, context), fieldsOf(old.system)];
  return {
    ...identity,
    type: "talent",
    system: {
      key: importedKey(identity.name),
      description: descriptionOf(system, TALENT_FIELDS, context),
      path: keyFromName(lineOf(system.path)),
      core: isOn(system.core),
      notes: playersNote(system.notes, context),
      ...keptTrackers(identity.name, oldTrackers(system, context), context),
    },
  };
}

/** One of our talents in an old one's place. Its old wording may have been edited, so that is given back as HTML. */
export function knownTalent(
  old: Fields,
  match: Match,
  level: number,
  context: Context,
): { item: ItemSource; oldText: string } {
  const [identity, system] = [identityOf(old, ITEM_PICTURE, context), fieldsOf(old.system)];
  const { ours, isSuccessor, isRenamed } = match;
  const { key, rules } = ours.system as { key: string; rules: TalentRules };
  const name = isRenamed ? identity.name : ours.name;
  const trackers = oldTrackers(system, context);
  context.note(isSuccessor ? "talentReplaced" : "talentMatched", { from: identity.name, to: ours.name });
  const state = carriedState({ name, key, rules, level }, trackers, context);
  return {
    item: {
      ...copyOf(ours),
      _id: identity._id,
      name,
      img: identity.img.startsWith("icons/") ? ours.img : identity.img,
      system: { ...ours.system, state, notes: playersNote(system.notes, context) },
    },
    oldText: headed(
      identity.name,
      descriptionOf(system, TALENT_FIELDS, context) + bullets(trackers.map(describeTracker)),
      "h4",
    ),
  };
}

export function fromArcana(old: Fields, context: Context): ItemSource {
  const [identity, system] = [identityOf(old, ITEM_PICTURE, context), fieldsOf(old.system)];
  const quantity = numberOf(system.quantity) > 1 ? ` ×${numberOf(system.quantity)}` : "";
  const limitations = headed(context.word("limitations"), richText(system.limitations, context));
  context.note("arcana", { name: identity.name });
  return {
    ...identity,
    name: identity.name + quantity,
    type: "arcana",
    system: {
      key: importedKey(identity.name),
      description: descriptionOf(system, ARCANA_FIELDS, context) + limitations,
      tier: context.oneOf(system.tier, `${identity.name}: tier`, OLD_TIERS, "minor"),
      touchstones: linesOf(system.touchstones).flatMap((line) => line.split(/[—–]|--| - /).flatMap(splitList)),
      notes: playersNote(system.notes, context),
      ...keptTrackers(identity.name, oldTrackers(system, context), context),
    },
  };
}
