/** The questions that an offer asks, as a dialog's fields, and their answers as the engine's input. */
import { type CharacterActor, partyCharacters } from "../../data/actors/character.ts";
import { bearerOf } from "../../data/talents.ts";
import { t } from "../../platform/i18n.ts";
import { CONDITION_DURATIONS } from "../../rules/character/character.ts";
import { type Stat, STATS } from "../../rules/character/stats.ts";
import {
  damageOf,
  effectsOf,
  findOffer,
  type Needs,
  type OfferInput,
  type OfferOption,
  type AnsweredOffer,
} from "../../rules/talents/index.ts";
import type { Field } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";
import { type Option, optionsOf } from "../wording.ts";
import { choiceFields, entriesIn, talentFields } from "./choice-fields.ts";

type Question = keyof OfferInput;

/** An offer's name in a form, which its fields' names start with. */
export const offerId = ({ talent, offer, pick, ally }: AnsweredOffer): string =>
  [...(ally ? [ally.replaceAll(".", "-")] : []), talent, offer, pick].join("-");

const statChoices = (stats: readonly Stat[] = []): Option[] => optionsOf(stats, (stat) => `Stat.${stat}`);
const plain = (values: readonly (string | number)[] = []): Option[] =>
  values.map(String).map((value) => ({ value, label: value }));

function allyFields(actor: CharacterActor, option: OfferOption, name: string): Field[] {
  const allies = partyCharacters().filter((other) => other !== actor);
  const cleared = effectsOf(findOffer(bearerOf(actor), option.ref).offer, "clear").flatMap(({ clear, who = "me" }) =>
    who === "me" ? [] : clear,
  );
  const clearsMark = cleared.includes("mark");
  const likeliest = allies.find(
    ({ system }) => cleared.length === 0 || cleared.some((damage) => damageOf(system).includes(damage)),
  );
  const options = allies.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const label = t("Talents.ask.characters");
  const whichMark = allies.flatMap(({ uuid, name: ally, system }): Field[] => {
    const marks = statChoices(STATS.filter((stat) => clearsMark && system.stats[stat].marked));
    const question = t("Talents.ask.marks", { name: ally });
    return marks.length > 1 ? [{ type: "select", name: `${name}-${uuid}`, label: question, options: marks }] : [];
  });
  return [
    option.needs.characters === "allies"
      ? { type: "ticks", name, label, options }
      : {
          type: "select",
          name,
          label,
          value: likeliest?.uuid ?? "",
          options: [...options, { value: "", label: t("Talents.ask.noSheet") }],
        },
    ...whichMark,
  ];
}

async function formFields(actor: CharacterActor, { ref, needs }: OfferOption, name: string): Promise<Field[]> {
  if (!needs.form) return [];
  const { stats, borrow } = needs.form;
  const others = bearerOf(actor).talents.filter(({ id, state }) => id !== ref.talent && !state.lent);
  const options = others.map(({ id, name }) => ({ value: id, label: name }));
  return [
    { type: "text", name, label: t("Talents.ask.form") },
    ...STATS.map((stat): Field => ({
      type: "number",
      name: `${name}-${stat}`,
      label: t(`Stat.${stat}`),
      value: stats[stat],
    })),
    ...(await talentFields(
      `${name}-borrowed`,
      { label: t("Talents.ask.borrowed"), among: ["path", "background"] },
      borrow,
    )),
    ...(others.length > 0
      ? [{ type: "ticks" as const, name: `${name}-aside`, label: t("Talents.ask.setAside"), options }]
      : []),
  ];
}

/** Of dice that read the same only one is offered, the highest first. */
function dieChoices(dice: Needs["die"] = []): Option[] {
  const distinct = new Map(dice.toReversed().map((die) => [`${die.reads} ${die.source} ${die.label}`, die]));
  return [...distinct.values()]
    .sort((a, b) => b.reads - a.reads)
    .map(({ id, reads, source, label }) => ({
      value: id,
      label: t("Talents.withCost", { label: reads, cost: label || t(`Die.${source}`) }),
    }));
}

/** A question with one possible answer is not asked. `entries` are those that the player has so far. */
export async function offerFields(
  actor: CharacterActor,
  option: OfferOption,
  entries: string[] = [],
): Promise<Field[]> {
  const { needs, ref } = option;
  const nameOf = (question: string): string => `${offerId(ref)}-${question}`;
  const named = (question: Exclude<Question, "entries" | "marks">) => ({
    name: nameOf(question),
    label: t(`Talents.ask.${question}`),
  });
  const select = (question: Parameters<typeof named>[0], options: Option[]): Field[] =>
    options.length > 1 ? [{ type: "select", ...named(question), options }] : [];
  const fields: Field[] = [
    ...select("entry", plain(needs.entry)),
    ...select(
      "damage",
      optionsOf(needs.damage ?? [], (damage) => `Talents.damage.${damage}`),
    ),
    ...select("stat", statChoices(needs.stat)),
    ...select("face", plain(needs.face)),
    ...select("die", dieChoices(needs.die)),
    ...(needs.characters ? allyFields(actor, option, nameOf("characters")) : []),
    ...(await formFields(actor, option, nameOf("form"))),
  ];
  const { entries: burns = 1 } = option.cost;
  if (needs.burn && needs.burn.length > burns) {
    const label = t("Talents.ask.burn", { count: burns });
    fields.push({ type: burns > 1 ? "ticks" : "select", name: nameOf("burn"), label, options: plain(needs.burn) });
  }
  // An arcana is always named, even if it is the only one, since it may be destroyed.
  if (needs.arcana)
    fields.push({
      type: "select",
      ...named("arcana"),
      options: needs.arcana.map(({ id, name }) => ({ value: id, label: name })),
    });
  if (needs.name) fields.push({ type: "text", ...named("name") });
  if (needs.thorns) fields.push({ type: "number", ...named("thorns"), value: 1, max: needs.thorns });
  if ((needs.times ?? 0) > 1) fields.push({ type: "number", ...named("times"), value: 1, max: needs.times });
  if (needs.condition) {
    const options = optionsOf(CONDITION_DURATIONS, (duration) => `Duration.${duration}`);
    fields.push(
      { type: "text", ...named("condition") },
      { type: "select", name: nameOf("duration"), label: t("Condition.duration"), value: "short", options },
      { type: "number", name: nameOf("pool"), label: t("Condition.pool"), value: 0 },
    );
  }
  if (needs.entries) {
    const adds = effectsOf(findOffer(bearerOf(actor), ref).offer, "choose").some(({ mode }) => mode === "add");
    fields.push(
      ...(await choiceFields(nameOf("entries"), needs.entries, entries, adds ? 1 : needs.entries.count || 1)),
    );
  }
  return [...fields, ...select("push", statChoices(needs.push))];
}

/** An offer with the answers in a form, or with none when it asked nothing. */
export function answeredOffer({ ref, needs }: OfferOption, values?: FormValues): AnsweredOffer {
  const nameOf = (question: string): string => `${offerId(ref)}-${question}`;
  const list = (question: string): string[] => values?.list(nameOf(question)).filter(Boolean) ?? [];
  const number = (question: string): number | undefined =>
    values?.isTicked(nameOf(question)) ? values.number(nameOf(question)) : undefined;
  const statAt = (question: string): Stat | undefined => values?.oneOf(nameOf(question), STATS);
  const characters = list("characters");
  const stats = Object.fromEntries(STATS.map((stat) => [stat, number(`form-${stat}`)])) as Record<Stat, number>;
  const marks = characters.flatMap((uuid) => {
    const stat = statAt(`characters-${uuid}`);
    return stat ? [[uuid, stat] as const] : [];
  });

  const input: OfferInput = {
    push: statAt("push"),
    stat: statAt("stat"),
    entry: list("entry")[0],
    damage: values?.oneOf(nameOf("damage"), needs.damage ?? []) ?? needs.damage?.[0],
    die: list("die")[0] ?? dieChoices(needs.die)[0]?.value,
    face: number("face") ?? needs.face?.[0],
    thorns: number("thorns"),
    times: number("times"),
    burn: list("burn"),
    arcana: list("arcana")[0],
    name: list("name")[0],
    entries: values && needs.entries ? entriesIn(values, nameOf("entries"), needs.entries) : [],
    characters,
    marks: Object.fromEntries(marks),
  };
  if (needs.condition) {
    const duration = values?.oneOf(nameOf("duration"), CONDITION_DURATIONS) ?? "short";
    input.condition = { name: list("condition")[0] ?? "", duration, dice: number("pool") ?? 0, fate: "" };
  }
  if (needs.form)
    input.form = { name: list("form")[0] ?? "", stats, borrowed: list("form-borrowed"), setAside: list("form-aside") };
  return { ...ref, input };
}
