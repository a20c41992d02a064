/** The changes that a move can make to a sheet, and making them. */
import * as v from "valibot";
import { nextSort } from "../../../rules/keyed-list.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { wholeNumber } from "../../../rules/schemas.ts";
import { isWith, type MoveEvent, type Sheet, signed } from "./sheet.ts";
import { LIFETIMES, MODIFIED, MOVE_GROUPS } from "./words.ts";

const count = wholeNumber(0);
const target = { target: v.string(), targetName: v.string() };

export const changeSchema = v.union([
  v.object({ type: v.picklist(["harm", "heal"]), amount: count }),
  v.object({ type: v.literal("willpower"), amount: wholeNumber() }),
  v.object({ type: v.literal("experience"), amount: count, fromFlaw: v.boolean() }),
  v.object({ type: v.picklist(["suppressFlaw", "barFlawExperience", "clearWillpower", "clearTemporary"]) }),
  v.object({
    type: v.literal("modifier"),
    modifier: v.object({
      label: v.string(),
      amount: wholeNumber(),
      lasts: v.picklist(LIFETIMES),
      on: v.picklist(MODIFIED),
      moves: v.array(v.string()),
      group: v.picklist([...MOVE_GROUPS, ""]),
      with: v.string(),
      withName: v.string(),
    }),
  }),
  v.object({ type: v.literal("useUp"), id: v.string() }),
  v.object({ type: v.literal("hold"), amount: wholeNumber(), move: v.string(), moveName: v.string(), ...target }),
  v.object({ type: v.literal("tag"), tag: v.string(), adds: v.boolean(), ...target }),
  v.object({ type: v.literal("met"), key: v.string() }),
]);

export type SheetEdit = v.InferOutput<typeof changeSchema>;

export interface EditedSheet {
  name: string;
  /** How many stars each track has. */
  tracks: { health: number; willpower: number };
  /** The id of the card that the changes come from. */
  card: string;
  newId(index: number): string;
}

/** Changes the sheet in place. A change to something that this kind of sheet lacks is passed over. */
export function applyChanges(sheet: Sheet, changes: readonly SheetEdit[], edited: EditedSheet): MoveEvent[] {
  return changes.flatMap((change, index) => applyChange(sheet, change, edited, edited.newId(index)));
}

function applyChange(sheet: Sheet, change: SheetEdit, edited: EditedSheet, id: string): MoveEvent[] {
  const { moves, flaw } = sheet;
  switch (change.type) {
    case "harm":
    case "heal": {
      const events = fillStars(sheet, "health", change.type === "harm" ? change.amount : -change.amount, edited);
      const isOut = change.type === "harm" && events.length > 0 && sheet.health?.value === edited.tracks.health;
      return isOut ? [...events, { type: "takenOut" }] : events;
    }
    case "willpower":
      if (sheet.willpower && change.amount > 0 && sheet.willpower.value + change.amount > edited.tracks.willpower) {
        throw new Refusal("NoWillpower", { name: edited.name });
      }
      return fillStars(sheet, "willpower", change.amount, edited);
    case "clearWillpower":
      return fillStars(sheet, "willpower", -Infinity, edited);
    case "experience":
      if (sheet.xp === undefined) return [];
      if (change.fromFlaw && flaw?.earnsNoXp) return [{ type: "experienceBarred" }];
      sheet.xp += change.amount;
      return [{ type: "experienceMarked", count: change.amount }];
    case "suppressFlaw":
      if (flaw) flaw.isSuppressed = true;
      return flaw ? [{ type: "flawSuppressed" }] : [];
    case "barFlawExperience":
      if (flaw) flaw.earnsNoXp = true;
      return flaw ? [{ type: "flawBarred" }] : [];
    case "clearTemporary":
      if (!hasTemporary(sheet)) return [];
      Object.assign(moves, { modifiers: {}, hold: {} });
      if (flaw) Object.assign(flaw, { isSuppressed: false, earnsNoXp: false });
      return [{ type: "temporaryCleared" }];
    case "modifier": {
      const { lasts, on, amount, label } = change.modifier;
      moves.modifiers[id] = { ...change.modifier, sort: nextSort(moves.modifiers) };
      return [{ type: `${lasts}.${on}`, amount: signed(amount), label }];
    }
    case "useUp": {
      const modifier = Object.hasOwn(moves.modifiers, change.id) ? moves.modifiers[change.id] : undefined;
      Reflect.deleteProperty(moves.modifiers, change.id);
      return modifier ? [{ type: "forwardUsed", amount: signed(modifier.amount), label: modifier.label }] : [];
    }
    case "hold":
      return changeHold(sheet, change, edited, id);
    case "tag":
      return changeTag(sheet, change, id);
    case "met":
      moves.met = [...new Set([...moves.met, change.key])];
      return [];
  }
}

export const hasTemporary = ({ moves, flaw }: Sheet): boolean =>
  Object.keys({ ...moves.modifiers, ...moves.hold }).length > 0 ||
  Boolean(flaw && (flaw.isSuppressed || flaw.earnsNoXp));

function fillStars(sheet: Sheet, track: "health" | "willpower", amount: number, { tracks }: EditedSheet): MoveEvent[] {
  const stars = sheet[track];
  if (!stars) return [];
  const from = Math.min(stars.value, tracks[track]);
  const to = Math.max(0, Math.min(tracks[track], from + amount));
  if (to === from) return [];
  stars.value = to;
  return [{ type: `${track}${to > from ? "Filled" : "Cleared"}`, count: Math.abs(to - from), to }];
}

function changeHold(
  { moves: { hold } }: Sheet,
  change: SheetEdit & { type: "hold" },
  edited: EditedSheet,
  newId: string,
): MoveEvent[] {
  const { amount, move, moveName, target, targetName } = change;
  const [id = newId, held] =
    Object.entries(hold).find(([, each]) => each.move === move && each.target === target) ?? [];
  const value = (held?.value ?? 0) + amount;
  if (value < 0) throw new Refusal("NoHold", { name: edited.name, has: held?.value ?? 0 });
  if (value === 0) Reflect.deleteProperty(hold, id);
  else hold[id] = { move, moveName, target, targetName, value, card: edited.card, sort: held?.sort ?? nextSort(hold) };
  return [{ type: "holdChanged", move: moveName, to: value }];
}

/** A changed tag takes the place of the newest. A Grimwild character has one bond in place of tags. */
function changeTag({ relationships, bonds }: Sheet, change: SheetEdit & { type: "tag" }, newId: string): MoveEvent[] {
  const { tag, adds, target, targetName: name } = change;
  const list = relationships ?? bonds;
  if (!list) return [];
  const id = Object.keys(list).find((key) => list[key] && isWith(list[key], { id: target, name })) ?? newId;
  const entry = list[id] ?? { name, actor: target.startsWith("name:") ? "" : target, sort: nextSort(list) };
  if (relationships) {
    const tags = relationships[id]?.tags ?? [];
    relationships[id] = { ...entry, tags: [...new Set([...(adds ? tags : tags.slice(0, -1)), tag])] };
  } else if (bonds) bonds[id] = { ...entry, text: tag };
  return [{ type: "tagChanged", target: name, tag }];
}
