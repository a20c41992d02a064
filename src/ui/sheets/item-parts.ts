import { enrich } from "../../platform/html.ts";
import { templatePath } from "../../platform/system.ts";
import { sheetPart } from "./widgets.ts";

const PARTIALS = ["widgets/key", "widgets/listed", "widgets/add-listed", "items/summary"].map(templatePath);

export function itemPart(name: string): ReturnType<typeof sheetPart> {
  const part = sheetPart(`items/${name}`);
  return { ...part, templates: [...(part.templates ?? []), ...PARTIALS] };
}

export async function describedContext(item: Item.Implementation): Promise<object> {
  const system = item.toObject().system as { description: string };
  return { system, description: await enrich(system.description, item) };
}
