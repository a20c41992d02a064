/** Everything that the table offers to a system under Foundry's names. */
import Handlebars from "handlebars";
import { applications } from "./applications/index.ts";
import { canvas } from "./canvas.ts";
import { DataModel } from "./data/data-model.ts";
import * as fields from "./data/fields/index.ts";
import { DataFieldOperator, ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { TypeDataModel } from "./data/type-data-model.ts";
import { dice } from "./dice/index.ts";
import { CompendiumCollection } from "./documents/compendium-collection.ts";
import { AbstractDocument } from "./documents/document.ts";
import * as documents from "./documents/index.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { Actors, Items, Users } from "./documents/world-collections.ts";
import { CONFIG, getDocumentClass } from "./game/config.ts";
import { CONST } from "./game/const.ts";
import { game } from "./game/game.ts";
import { Hooks } from "./hooks.ts";
import { ui } from "./interface/index.ts";
import { onlyIn, strict, strictNamespace } from "./strict.ts";
import * as utils from "./utils.ts";

const operators = strict("foundry.data.operators", { DataFieldOperator, ForcedDeletion, ForcedReplacement });

const foundry = strict("foundry", {
  CONST,
  abstract: strict("foundry.abstract", { DataModel, Document: AbstractDocument, TypeDataModel }),
  applications: strictNamespace("foundry.applications", applications),
  data: strict("foundry.data", { fields: strict("foundry.data.fields", { ...fields }), operators }),
  dice: strictNamespace("foundry.dice", dice),
  documents: strict("foundry.documents", {
    ...documents,
    collections: strict("foundry.documents.collections", { Actors, CompendiumCollection, Items, Users }),
  }),
  helpers: strict("foundry.helpers", { Hooks }),
  utils: strict("foundry.utils", { ...utils, fromUuid, fromUuidSync, getDocumentClass }),
});
onlyIn(14, foundry.data, "operators");

export const globals = {
  ...documents,
  canvas,
  CONFIG,
  CONST,
  Handlebars,
  Hooks,
  Roll: dice.Roll,
  foundry,
  fromUuid,
  fromUuidSync,
  game,
  getDocumentClass,
  ui: strict("ui", ui),
  _del: new ForcedDeletion(),
  _replace: (value: unknown): ForcedReplacement => ForcedReplacement.create(value),
};
onlyIn(14, globals, "_del", "_replace");
