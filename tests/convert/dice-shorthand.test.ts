import { expect, test } from "vitest";
import { readRollCommand } from "../../src/convert/dice-shorthand.ts";

const action = (dice, thorns = "0") => ({ type: "action", dice, thorns });

test.each([
  ["/r 3d", action("3"), undefined, ""],
  ["/r 3d2t", action("3", "2"), undefined, ""],
  ["/R   3D 2T ", action("3", "2"), undefined, ""],
  ["/roll\u00a03 d + 2 t", action("3", "2"), undefined, ""],
  ["/r3d6t", action("3", "6"), undefined, ""],
  ["/gmr 4p", { type: "pool", dice: "4" }, "gm", ""],
  ["/br 2d # over the <wall>", action("2"), "blind", "over the <wall>"],
  ["/sr 2d1t#quietly", action("2", "1"), "self", "quietly"],
  ["/pr 2d [leap]", action("2"), "public", "leap"],
  ["/r 4P the ram burns", { type: "pool", dice: "4" }, undefined, "the ram burns"],
  ["/r 2d to the wall", action("2"), undefined, "to the wall"],
  ["/r 3d2t, climbing", action("3", "2"), undefined, "climbing"],
  ["/r 3d2t 2nd try", action("3", "2"), undefined, "2nd try"],
  ["/r -1d", action("-1"), undefined, ""],
  ["/r 2.5d", action("2.5"), undefined, ""],
  ["/r 3dt", action("3", ""), undefined, ""],
])("reads %s", (line, shorthand, mode, flavor) => {
  expect(readRollCommand(line)).toEqual({ shorthand, mode, flavor });
});

test.each([
  "/r 1d20",
  "/r d6",
  "/r 3d6 + 2",
  "/r 3d 6",
  "/r 4df",
  "/r 2d6kh # 3d",
  "/r 1d20[3d]",
  "/w GM 3d",
  "3d2t",
  "I roll /r 3d",
  "/r",
])("leaves %s to Foundry", (line) => expect(readRollCommand(line)).toBeUndefined());
