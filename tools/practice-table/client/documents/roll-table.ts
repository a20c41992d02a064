import { type Data, escapeHTML } from "../../shared/objects.ts";
import * as fields from "../data/fields/index.ts";
import { game } from "../game/game.ts";
import { presentation, type StoredRoll } from "../presentation.ts";
import { session } from "../session.ts";
import { ChatMessage } from "./chat-message.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { commonFields, directoryFields, EmbeddedCollectionField, image, text, whole } from "./document-fields.ts";
import { Document } from "./document.ts";
import type { Folder } from "./folder.ts";

export class TableResult extends Document {
  declare type: "text" | "document";
  declare name: string;
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare drawn: boolean;

  static override readonly documentName = "TableResult";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...commonFields(),
      type: text({ choices: ["text", "document"], initial: "text" }),
      name: text(),
      img: image(),
      description: new fields.HTMLField(),
      documentUuid: new fields.DocumentUUIDField(),
      weight: whole(1),
      range: new fields.ArrayField(whole(1), { min: 2, max: 2 }),
      drawn: new fields.BooleanField(),
    };
  }
}

interface Draw {
  roll: StoredRoll;
  results: TableResult[];
}

export class RollTable extends Document {
  declare name: string;
  declare img: string | null;
  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare folder: Folder | null;
  declare results: DocumentCollection<TableResult>;

  static override readonly documentName = "RollTable";

  static override defineSchema(): Record<string, fields.DataField> {
    return {
      ...directoryFields(),
      img: image("icons/svg/d20-grey.svg"),
      description: new fields.HTMLField(),
      formula: text(),
      replacement: new fields.BooleanField({ initial: true }),
      displayRoll: new fields.BooleanField({ initial: true }),
      results: new EmbeddedCollectionField("TableResult"),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && low <= value && value <= high);
  }

  async roll({ roll = presentation.createRoll(this.formula) } = {}): Promise<Draw> {
    if (roll.total === undefined) await roll.evaluate();
    return { roll, results: this.getResultsForRoll(roll.total ?? NaN) };
  }

  async draw({ roll, displayChat = true }: { roll?: StoredRoll; displayChat?: boolean } = {}): Promise<Draw> {
    const draw = await this.roll({ roll });
    if (!this.replacement) {
      const drawn = draw.results.map(({ id }) => ({ _id: id, drawn: true }));
      await this.updateEmbeddedDocuments("TableResult", drawn);
    }
    if (displayChat) await this.toMessage(draw.results, { roll: draw.roll });
    return draw;
  }

  async toMessage(results: TableResult[], { roll }: { roll?: StoredRoll } = {}): Promise<unknown> {
    const lines = results.map(({ name, documentUuid, description }) => {
      const title = documentUuid ? `@UUID[${documentUuid}]{${escapeHTML(name)}}` : escapeHTML(name);
      return `<li><strong>${title}</strong> ${description}</li>`;
    });
    const data: Data = {
      speaker: ChatMessage.getSpeaker(),
      flavor: escapeHTML(this.name),
      content: `<ul class="table-results">${lines.join("")}</ul>`,
      rolls: roll && this.displayRoll ? [roll] : [],
    };
    if (session.generation >= 14) ChatMessage.applyMode(data);
    else ChatMessage.applyRollMode(data, String(game.settings.get("core", "rollMode")));
    return ChatMessage.create(data);
  }
}
