/** The requests that create the world's own documents and change its settings. Only a GM may send them. */
import * as z from "zod/mini";
import { Refusal } from "../../rules/refusal.ts";
import { createIn, type DocumentData, type HeldName } from "./held-documents.ts";
import { defineRequest, type Step } from "./request.ts";
import { WORLD } from "./store.ts";

export const documentSchema = z.looseObject({
  _id: z.string().check(z.regex(/^[a-z0-9]{16}$/i)),
  name: z.string(),
  type: z.string(),
});

const createRequest = defineRequest({
  name: "createInWorld",
  payload: z.object({ documentName: z.enum(["Actor", "Item"]), source: documentSchema }),
  apply(draft, { documentName, source }, { store }) {
    if (store.document) throw new Refusal("BadRequest");
    createIn(draft, documentName, source);
    return [];
  },
});

const settingRequest = defineRequest({
  name: "changeSetting",
  payload: z.object({ key: z.string(), value: z.union([z.string(), z.number(), z.boolean()]) }),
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
