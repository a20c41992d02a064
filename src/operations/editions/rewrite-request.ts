import * as v from "valibot";
import { isSameJson } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { documentKey, heldDocument } from "../jobs/held-documents.ts";
import { defineRequest } from "../jobs/request.ts";
import { documentSchema } from "../jobs/world-requests.ts";

/** Turns an item into another version of itself, under the same id, provided that it is still as the sender saw it. */
export const rewriteStep = defineRequest({
  name: "rewriteItem",
  payload: v.object({ was: documentSchema, source: documentSchema }),
  apply(draft, { was, source }, { store }) {
    const key = documentKey("Item", was._id);
    if (!isSameJson(heldDocument(store, key)?.toObject().system, was.system))
      throw new Refusal("SheetChanged", { name: store.name });
    draft.documents[key] = { source, was };
    return [];
  },
});
