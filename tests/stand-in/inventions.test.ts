import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { compareWithFoundry, compile, TABLE } from "./inventions.ts";

const GLOBALS = join(TABLE, "client", "globals.ts");
const PLANTED = join(TABLE, "client", "planted.ts");

const under = (owners, members) => owners.flatMap((owner) => members.map((member) => owner + member));
const DIRECTORIES = ["ui.actors", "ui.items", "ui.journal", "ui.tables", "ui.macros"];

/** Members that Foundry has and the types do not. */
const MISSING_FROM_TYPES = {
  "new in version 14, and the types describe 13": [
    "CONFIG.ChatMessage.modes",
    "foundry.data.operators",
    "_del",
    "_replace",
    ...under(["ChatMessage", "foundry.documents.ChatMessage"], [".applyMode", "#applyMode"]),
  ],
  "the types mark ChatLog as a stub": under(
    ["ui.chat."],
    ["renderBatch", "postOne", "updateMessage", "deleteMessage", "scrollBottom", "processMessage"],
  ),
  "the types mark DocumentDirectory as a stub": under(DIRECTORIES, [".collection", ".documentName"]),
  "the types only outline the editor: their later commits have all of these, and `save` from version 14": under(
    ["foundry.applications.elements.HTMLProseMirrorElement#"],
    ["open", "save", "isDirty", "formDisabledCallback"],
  ),
};

const PLANTED_SOURCE = `
  class Base { inherited(): void {} }
  class Actor extends Base {
    static create(): void {}
    static summon(): void {}
    update(): void {}
    get mood(): string { return ""; }
    private helper(): void {}
    #hidden = 0;
  }
  class Settings { register(): void {} forget(): void {} }
  export const globals = {
    Actor,
    game: { settings: new Settings() },
    foundry: { utils: { mergeObject() {}, mergeAll() {} } },
    Imaginary: {},
  };`;

describe("the practice table, beside the community's types for Foundry", () => {
  let program;
  let table;
  beforeAll(() => {
    program = compile([GLOBALS], { [PLANTED]: PLANTED_SOURCE });
    table = compareWithFoundry(program, GLOBALS);
  }, 300_000);

  it("invents no public member", () => {
    const excused = Object.values(MISSING_FROM_TYPES).flat();
    expect(table.invented.filter((path) => !excused.includes(path))).toEqual([]);
  });

  it("needs every exception that it is granted", () => {
    expect(table.invented).toEqual(expect.arrayContaining(Object.values(MISSING_FROM_TYPES).flat()));
  });

  it.each([
    "Actor.create",
    "Actor#update",
    "CONFIG.Actor.dataModels",
    "game.settings.register",
    "game.actors.getName",
    "foundry.utils.mergeObject",
    "foundry.data.fields.NumberField#clean",
    "foundry.applications.api.ApplicationV2#render",
    "foundry.dice.terms.DiceTerm#randomFace",
  ])("is searched as far as %s", (path) => {
    expect(table.confirmed).toContain(path);
  });

  it("would be caught with each kind of planted invention, and with nothing else", () => {
    expect(compareWithFoundry(program, PLANTED).invented.sort()).toEqual([
      "Actor#inherited",
      "Actor#mood",
      "Actor.summon",
      "Imaginary",
      "foundry.utils.mergeAll",
      "game.settings.forget",
    ]);
  });
});
