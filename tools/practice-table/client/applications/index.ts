import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { DocumentSheetConfig } from "./sheets/registry.ts";
import "./templates/helpers.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./templates/loader.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data-extended.ts";
import { HTMLProseMirrorElement } from "./ux/prose-mirror.ts";
import { TextEditor } from "./ux/text-editor.ts";

export { renderMessageFrame } from "./message-frame.ts";
export { registerSheet, sheetFor } from "./sheets/registry.ts";

/** The `foundry.applications` namespace. */
export const applications = {
  api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
  apps: { DocumentSheetConfig },
  elements: { HTMLProseMirrorElement },
  handlebars: { getTemplate, loadTemplates, renderTemplate },
  instances,
  sheets: { ActorSheetV2, ItemSheetV2 },
  ux: { DragDrop, FormDataExtended, TextEditor },
};
