import { choice, flag, json, list, text } from "../../../data/fields.ts";
import { common } from "../../../data/messages/card-data.ts";

import TypeDataModel = foundry.abstract.TypeDataModel;

const downtimeSchema = () => ({
  ...common(),
  span: choice(["month", "season"], "month"),
  /** The uuids of the characters who choose. */
  targets: list(text()),
  rollsFactions: flag(),
  /** The ids of the other features' boxes that were ticked. */
  ticked: list(text()),
});

/** Asks each character how they spend the time. */
export class DowntimeData extends TypeDataModel<ReturnType<typeof downtimeSchema>, ChatMessage.Implementation> {
  static override defineSchema = downtimeSchema;
}

const choiceSchema = () => ({ ...common(), choice: json() });

export class DowntimeChoiceData extends TypeDataModel<ReturnType<typeof choiceSchema>, ChatMessage.Implementation> {
  static override defineSchema = choiceSchema;
}
