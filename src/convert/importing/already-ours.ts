/** Documents that are in this system's shape already, such as those that `convert` prints. */
import { SYSTEM_ID } from "../stored.ts";
import type { Context } from "./context.ts";
import { documentNameOf, type DocumentSource, idIn } from "./documents.ts";
import { type Fields, fieldsOf, rowsOf } from "./values.ts";

/** Folders and owners belong to another world, and effects are made by play. */
const LEFT_BEHIND = ["folder", "ownership", "effects", "_key"];

function cleaned(source: Fields, context: Context): Fields {
  const withCleanHtml = (holder: Fields, field: string): Fields => {
    const html = holder[field];
    return typeof html === "string" ? { ...holder, [field]: context.sanitized(html) } : holder;
  };
  const kept = Object.fromEntries(Object.entries(source).filter(([field]) => !LEFT_BEHIND.includes(field)));
  if ("system" in kept) {
    const system = withCleanHtml(fieldsOf(kept.system), "description");
    kept.system = documentNameOf(source) === "Actor" ? withCleanHtml(system, "notes") : system;
  }
  for (const field of ["items", "results"]) {
    if (field in kept) kept[field] = rowsOf(kept[field]).map((child) => cleaned(child, context));
  }
  return withCleanHtml(kept, "description");
}

export const keepOurs = (source: Fields, context: Context): DocumentSource => ({
  ...cleaned(source, context),
  _id: idIn(source._id) ?? context.newId(),
  name: context.name(source.name),
  flags: { [SYSTEM_ID]: fieldsOf(fieldsOf(source.flags)[SYSTEM_ID]) },
});
