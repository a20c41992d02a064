import { expect, it } from "vitest";
import { entriesOf, fromForm, labelOf, toForm } from "../../src/ui/talent-editor/form-model.ts";
import { References } from "../../src/ui/talent-editor/references.ts";

const offer = (spend) => ({ label: "Dig", when: "use", cost: { spend } });

function editing() {
  const form = toForm({
    trackers: { grit: { label: "Grit", kind: "points", max: 2, reset: "session" } },
    offers: { dig: offer("grit"), tell: offer("story") },
  });
  const own = () => entriesOf(form, "trackers").map(([key, entry]) => [key, labelOf(entry), entry]);
  const references = new References(
    form,
    () => ({ all: [...own(), ["story", "Story"]] }),
    () => "all",
  );
  const type = (control, text, set) => {
    for (let length = 0; length <= text.length; length++) references.edit(control, () => set(text.slice(0, length)));
  };
  const [[, tracker]] = entriesOf(form, "trackers");
  const cost = entriesOf(form, "offers")[0][1].node.fields.get("cost").fields.get("spend");
  return { type, tracker, cost, spent: () => Object.values(fromForm(form).offers).map((each) => each.cost.spend) };
}

it("a cost follows its tracker to a new key, past a key that something else has", () => {
  const { type, tracker, spent } = editing();
  type("key", "storyline", (text) => (tracker.key = text));
  expect(spent()).toEqual(["storyline", "story"]);
});

it("a cost follows a tracker whose key is made from its label", () => {
  const { type, tracker, spent } = editing();
  tracker.key = "";
  type("label", "True nerve", (text) => (tracker.node.fields.get("label").value = text));
  expect(spent()).toEqual(["true-nerve", "story"]);
});

it.each([
  ["Grit", "grit"],
  ["STORY", "story"],
  ["gritty", "gritty"],
  ["Nothing", "Nothing"],
])("%s typed as a cost means %s", (typed, key) => {
  const { type, cost, spent } = editing();
  type("cost", typed, (text) => (cost.value = text));
  expect(spent()[0]).toBe(key);
});
