/** The actions that every sheet has. */
import { blankEntry } from "../../data/fields.ts";
import { mayBeShown, showInChat } from "../../operations/show-item.ts";
import { type GameDocument, updatePaths } from "../../platform/documents.ts";
import { deletion } from "../../platform/generation.ts";
import { randomId } from "../../platform/ids.ts";
import { type KeyedList, nextSort } from "../../rules/keyed-list.ts";
import { type Action, handlers, onFirstClick } from "../windows/actions.ts";
import { setValue, stepValue } from "./counters.ts";

export interface AnySheet {
  document: GameDocument;
  element: HTMLElement;
  isEditable: boolean;
  isEditing: boolean;
  render(): Promise<unknown>;
}

/** Actions that change something. Links stay live on a read-only sheet, so each one checks. */
export const editingActions = <Sheet extends AnySheet>(
  actions: Record<string, Action<Sheet>>,
): ReturnType<typeof handlers> => handlers(actions, (sheet) => sheet.isEditable);

const EDITING = editingActions<AnySheet>({
  toggleEditing(sheet) {
    sheet.isEditing = !sheet.isEditing;
    return sheet.render();
  },
  setValue: ({ document }, data) => setValue(document, data),
  stepValue: ({ document }, data) => stepValue(document, data),
  addEntry: onFirstClick(async (sheet, { list = "" }) => {
    const { document, element } = sheet;
    const [path, entries] = [`${list}.${randomId()}`, foundry.utils.getProperty(document, list)];
    const sort = nextSort(entries as KeyedList<{ sort: number }>);
    await updatePaths(document, { [path]: { ...blankEntry(document, list), sort } });
    await sheet.render();
    // Left on the button, the keyboard would add another line with each space that is typed.
    if (element.querySelector("[data-action=addEntry]:focus"))
      element.querySelector<HTMLElement>(`:is([type=text], textarea)[name^="${path}."]`)?.focus();
  }),
  removeEntry: onFirstClick(({ document }, { list = "", id = "" }) => updatePaths(document, deletion(`${list}.${id}`))),
});

const SHOWING = handlers<AnySheet>({
  showInChat: onFirstClick(({ document }) => mayBeShown(document) && showInChat(document)),
});

export const SHARED_ACTIONS = { ...EDITING, ...SHOWING };
