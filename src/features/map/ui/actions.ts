/** What the buttons and fields of the map's window ask and do. */
import { myCharacters } from "../../../data/actors/character.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { type Action, onFirstClick } from "../../../ui/windows/actions.ts";
import { ask, confirmWith, type Field, type Question } from "../../../ui/windows/ask.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { holdingAt, marksOn } from "../data/contents.ts";
import { changeMark, eraseMark, rollLabel, setHolding, undoLastChange } from "../operations/drawing.ts";
import { awardTokens, buyToken, expandMap, moveParty } from "../operations/exploring.ts";
import { hideMark, hold, keepMapSecret, makeInnerMap } from "../operations/inner-maps.ts";
import { KINDS_ON, type Mark, MOST_FOR_A_DISCOVERY, ROOMS, SIZES, spotOf } from "../rules/marks.ts";
import { deskOf } from "./desk.ts";
import { boardOf } from "./drawing-board.ts";
import { exportMap } from "./export.ts";
import type { MapSheet } from "./sheet.ts";

const markWith = ({ document }: MapSheet, id = ""): Mark =>
  marksOn(document).find((mark) => mark.id === id) ?? refuse("MarkGone");

function askToAward(sheet: MapSheet): Promise<void> {
  const options = game.users.filter(({ active }) => active).map(({ id, name }) => ({ value: id, label: name }));
  const question: Question = {
    title: t("Map.award"),
    hint: t("Map.awardHint"),
    fields: [
      { type: "number", name: "count", label: t("Count.tokens"), value: 1, max: MOST_FOR_A_DISCOVERY },
      { type: "ticks", name: "who", label: t("Map.toWhom"), options },
    ],
    buttons: confirmWith(t("Map.award")),
    answer: (values) => awardTokens(sheet.document, values.list("who"), values.number("count")),
  };
  return ask(question, sheet);
}

function askToBuy(sheet: MapSheet): Promise<void> {
  const mine = myCharacters();
  const question: Question = {
    title: t("Map.buy"),
    hint: t("Map.buyHint"),
    buttons: mine.map(({ uuid, name }) => ({ value: uuid, label: t("Map.buyWith", { name }) })),
    answer: ({ button }) => buyToken(sheet.document, mine.find(({ uuid }) => uuid === button) ?? refuse("Deleted")),
  };
  return ask(question, sheet);
}

const FOUND_AT_POINTS: readonly string[] = ["kit", "monster", "encounter", "faction", "map"];

function askToHold(sheet: MapSheet, mark: Mark): Promise<void> {
  const actors = game.actors.filter((actor) => FOUND_AT_POINTS.includes(actor.type) && actor.id !== sheet.document.id);
  const pages = game.journal.contents.flatMap((journal) => [
    { value: journal.uuid, label: journal.name },
    ...journal.pages.map(({ uuid, name }) => ({ value: uuid, label: `${journal.name}: ${name}` })),
  ]);
  const named = actors.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const options = [...named.sort((a, b) => a.label.localeCompare(b.label)), ...pages];
  if (options.length === 0) throw new Refusal("NothingToHold");
  const question: Question = {
    title: t("Map.hold"),
    hint: t("Map.holdHint"),
    fields: [{ type: "select", name: "uuid", label: t("Map.foundHere"), options }],
    buttons: confirmWith(t("Map.hold")),
    answer: (values) => hold(sheet.document, mark, values.text("uuid")),
  };
  return ask(question, sheet);
}

function askToExport(sheet: MapSheet): Promise<void> {
  const fields: Field[] = [{ type: "checkbox", name: "party", label: t("Map.withParty") }];
  const question: Question = {
    ...{ title: t("Map.export"), hint: t("Map.exportHint"), fields },
    buttons: [
      { value: "png", label: t("Map.asPng") },
      { value: "svg", label: t("Map.asSvg") },
    ],
    answer: (values) => exportMap(sheet.document, values.button, values.isTicked("party")),
  };
  return ask(question, sheet);
}

export const VIEWING_ACTIONS: Record<string, Action<MapSheet>> = {
  zoom: (sheet, { by }) => (by ? boardOf(sheet)?.viewport.zoomBy(Number(by)) : boardOf(sheet)?.viewport.fit()),
  export: onFirstClick(askToExport),
  open: async (_, { uuid = "" }) => showSheet((await holdingAt(uuid)) ?? refuse("Deleted")),
  putDown: (sheet) => deskOf(sheet).take(undefined),
  toggleList(sheet) {
    const desk = deskOf(sheet);
    desk.showsList = !desk.showsList;
    return desk.take(undefined);
  },
  pick(sheet, { id = "" }) {
    boardOf(sheet)?.goTo(spotOf(markWith(sheet, id)));
    return Object.assign(deskOf(sheet), { focusNext: "label" }).pick(id);
  },
  room(sheet, { room }) {
    const desk = deskOf(sheet);
    const mark = desk.marks.find((each) => each.room === room);
    if (mark || !sheet.isEditable) return desk.pick(mark?.id ?? "");
    return Object.assign(desk, { room, focusNext: "paper" }).take("structure");
  },
};

export const DRAWING_ACTIONS: Record<string, Action<MapSheet>> = {
  tool(sheet, { kind }) {
    const desk = deskOf(sheet);
    const tool = KINDS_ON[sheet.document.system.scale].find((each) => each === kind && each !== desk.tool);
    return Object.assign(desk, { focusNext: tool && "paper" }).take(tool);
  },
  size(sheet, { size }) {
    deskOf(sheet).size = SIZES.find((each) => each === size) ?? "minor";
    return sheet.render();
  },
  finishLine: (sheet) => deskOf(sheet).finishLine(),
  undo: onFirstClick(({ document }) => undoLastChange(document)),
  expand: onFirstClick(({ document }) => expandMap(document)),
  award: onFirstClick(askToAward),
  buy: onFirstClick(askToBuy),
  rollLabel: onFirstClick((sheet, { id }) => rollLabel(sheet.document, markWith(sheet, id))),
  erase: onFirstClick((sheet, { id = "" }) => {
    // The button is about to go, and keys that land nowhere would act on the scene.
    if (!deskOf(sheet).showsList) deskOf(sheet).focusNext = "paper";
    return eraseMark(sheet.document, id);
  }),
  moveParty: onFirstClick(({ document }, { id = "" }) => moveParty(document, id)),
  hold: onFirstClick((sheet, { id }) => askToHold(sheet, markWith(sheet, id))),
  release: onFirstClick(({ document }, { id = "", uuid = "" }) => setHolding(document, id, uuid, false)),
  makeMap: onFirstClick(async (sheet, { id }) => showSheet(await makeInnerMap(sheet.document, markWith(sheet, id)))),
};

export async function saveMapField(sheet: MapSheet, field: string, input: HTMLInputElement): Promise<unknown> {
  const { value, checked, dataset } = input;
  const desk = deskOf(sheet);
  switch (field) {
    case "isFree":
    case "isHidden":
      desk[field] = checked;
      return sheet.render();
    case "nextRoom":
      desk.room = ROOMS.find((room) => room === value) ?? "";
      return sheet.render();
    case "secret":
      return keepMapSecret(sheet.document, checked);
    case "hidden":
      return hideMark(sheet.document, markWith(sheet, dataset.id), checked);
    default:
      return changeMark(sheet.document, dataset.id ?? "", { [field]: value.trim() });
  }
}
