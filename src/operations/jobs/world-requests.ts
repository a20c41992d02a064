/** The requests that create the world's own documents and change its settings. Only a GM may send them. */
import * as v from "valibot";
import { Refusal } from "../../rules/refusal.ts";
import { createIn, type DocumentData, type HeldName } from "./held-documents.ts";
import { defineRequest, type Step } from "./request.ts";
import { WORLD } from "./store.ts";

export const documentSchema = v.looseObject({
  _id: v.pipe(v.string(), v.regex(/^[a-z0-9]{16}$/i)),
  name: v.string(),
  type: v.string(),
});

const createRequest = defineRequest({
  name: "createInWorld",
  payload: v.object({ documentName: v.picklist(["Actor", "Item"]), source: documentSchema }),
  apply(draft, { documentName, source }, { store }) {
    if (store.document) throw new Refusal("BadRequest");
    createIn(draft, documentName, source);
    return [];
  },
});

const settingRequest = defineRequest({
  name: "changeSetting",
  payload: v.object({ key: v.string(), value: v.union([v.string(), v.number(), v.boolean()]) }),
  apply({ settings }, { key, value }) {
    if (!settings || typeof settings[key] !== typeof value) throw new Refusal("BadRequest");
    settings[key] = value;
    return [];
  },
});

export const createStep = (documentName: HeldName, source: DocumentData): Step =>
  createRequest(WORLD, { documentName, source });

export const settingStep = (key: string, value: string | number | boolean): Step =>
  settingRequest(WORLD, { key, value });
