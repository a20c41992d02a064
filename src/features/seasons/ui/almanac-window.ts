import css from "./almanac.scss?inline";
import { myCharacters } from "../../../data/actors/character.ts";
import { openWindow } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM_ID, templatePath } from "../../../platform/system.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { Button } from "../../../ui/cards/view.ts";
import { handlers, onFirstClick } from "../../../ui/windows/actions.ts";
import { ask, confirmWith, type Question } from "../../../ui/windows/ask.ts";
import { HandlebarsWindow } from "../../../ui/windows/form-window.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { calendarStyle, dateInWords, nameOfMonth } from "../data/almanac.ts";
import { almanac } from "../data/settings.ts";
import { pickDetails, rollMonthName, setCalendar, turnCalendar } from "../operations/calendar.ts";
import { type Flower, flowersInUse, flowersToAdd, rollFlower, setFlower } from "../operations/flowers.ts";
import { dateOf, monthOf, PARTS, SEASONS, SPANS, STYLES } from "../rules/calendar.ts";
import { askToBeginDowntime, askToUsePlan } from "./downtime-dialogs.ts";

const ICONS = { spring: "fa-seedling", summer: "fa-sun", fall: "fa-leaf", winter: "fa-snowflake" };

/** The middle of each hex, from 1 up. */
const HEX_PLACES = [
  [0, 20],
  [17, 10],
  [-17, 10],
  [0, 0],
  [17, -10],
  [-17, -10],
  [0, -20],
];

function askToChangeDate(from: AlmanacWindow): Promise<void> {
  const month = almanac("month");
  const [date, name, details] = [dateOf(month), nameOfMonth(month), almanac("monthDetails")];
  const parts = PARTS.map((part, place) => ({ value: part, label: String(place + 1) }));
  const question: Question = {
    title: t("Seasons.change"),
    fields: [
      {
        type: "select",
        name: "keptAs",
        label: t("Seasons.keptAs"),
        value: calendarStyle(),
        options: optionsOf(STYLES, (style) => `Seasons.style.${style}`),
      },
      { type: "number", name: "year", label: t("Count.year"), value: date.year },
      {
        type: "select",
        name: "season",
        label: t("Seasons.whichSeason"),
        value: date.season,
        options: optionsOf(SEASONS, (season) => `Seasons.season.${season}`),
      },
      { type: "select", name: "monthOfSeason", label: t("Seasons.whichMonth"), value: date.part, options: parts },
      { type: "text", name: "name", label: t("Seasons.monthName"), value: name },
      { type: "text", name: "details", label: t("Seasons.details"), value: details },
      { type: "number", name: "timer", label: t("Seasons.timer"), value: almanac("seasonTimer") },
    ],
    buttons: [...confirmWith(t("Seasons.change")), { value: "roll", label: t("Seasons.rollMonth") }],
    async answer(values) {
      const edit = {
        ...{ year: values.number("year"), season: values.oneOf("season", SEASONS) ?? date.season },
        ...{ part: values.oneOf("monthOfSeason", PARTS) ?? date.part, timer: values.number("timer") },
        style: values.oneOf("keptAs", STYLES) ?? "months",
      };
      const chosen = monthOf(edit);
      // A name that was left as it stood belongs to the month that is being left.
      const typed = {
        name: values.text("name") === name ? undefined : values.text("name"),
        details: values.text("details"),
      };
      const words =
        values.button === "roll" ? { name: await rollMonthName(chosen), details: await pickDetails(chosen) } : typed;
      await setCalendar({ ...edit, ...words });
    },
  };
  return ask(question, from);
}

async function askToAddFlower(from: AlmanacWindow): Promise<void> {
  const options = (await flowersToAdd()).map(({ key, name }) => ({ value: key, label: name }));
  if (options.length === 0) throw new Refusal("NoFlowers");
  const question: Question = {
    title: t("Seasons.addFlower"),
    hint: t("Seasons.addFlowerHint"),
    fields: [{ type: "select", name: "key", label: t("Seasons.flower"), options }],
    buttons: confirmWith(t("Seasons.addFlower")),
    answer: (values) => setFlower(values.text("key"), 1),
  };
  await ask(question, from);
}

async function askToSetFlower(from: AlmanacWindow, wanted = ""): Promise<void> {
  const flower = (await flowersInUse()).find(({ key }) => key === wanted);
  if (!flower) throw new Refusal("Deleted");
  const options = flower.results.map((result, place) => ({
    value: String(place + 1),
    label: `${place + 1}. ${result}`,
  }));
  const question: Question = {
    title: flower.name,
    fields: [{ type: "select", name: "hex", label: t("Count.hex"), value: String(flower.hex), options }],
    buttons: [...confirmWith(t("Seasons.change")), { value: "away", label: t("Seasons.putAway") }],
    answer: (values) => setFlower(wanted, values.button === "away" ? undefined : values.number("hex")),
  };
  await ask(question, from);
}

function calendarContext(): object {
  const [month, style] = [almanac("month"), calendarStyle()];
  const { year, season } = dateOf(month);
  const monthsOf = (each: typeof season) =>
    PARTS.map((part) => monthOf({ year, season: each, part })).map((at) => ({
      name: (style === "months" && nameOfMonth(at)) || t(`Seasons.short.${dateOf(at).part}`),
      isNow: at === month,
    }));
  return {
    date: dateInWords(month),
    year: t("Seasons.year", { year }),
    details: almanac("monthDetails"),
    timer: style === "timer" && t("Seasons.timerLeft", { dice: almanac("seasonTimer") }),
    seasons: SEASONS.map((each) => ({
      ...{ name: t(`Seasons.season.${each}`), icon: ICONS[each], isNow: each === season },
      months: style === "timer" ? [] : monthsOf(each),
    })),
    spans:
      style === "timer"
        ? [{ span: "month", label: t("Seasons.timePasses") }]
        : SPANS.map((span) => ({ span, label: t(`Seasons.passes.${span}`) })),
  };
}

const flowerContext = ({ key, name, results, hex }: Flower): object => ({
  ...{ key, name, result: results[hex - 1], roll: t("Pool.roll", { name }), set: t("Seasons.setFlower", { name }) },
  hexes: HEX_PLACES.map(([x, y], place) => ({ x, y, isHere: place + 1 === hex })),
});

/** The calendar and the hex flowers. */
class AlmanacWindow extends HandlebarsWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-almanac`,
    classes: [SYSTEM_ID, "gw-almanac"],
    window: { title: "GWC.Seasons.almanac" },
    position: { width: 460, height: "auto" as const },
    actions: handlers<AlmanacWindow>({
      pass: onFirstClick((window, data) => {
        const span = SPANS.find((each) => each === data.span) ?? "month";
        return almanac("expandedDowntime") ? askToBeginDowntime(span, window) : turnCalendar(span);
      }),
      changeDate: onFirstClick(askToChangeDate),
      addFlower: onFirstClick(askToAddFlower),
      setFlower: onFirstClick((window, { key }) => askToSetFlower(window, key)),
      rollFlower: onFirstClick((_, { key = "" }) => rollFlower(key)),
    }),
  };

  static override PARTS = { almanac: { template: templatePath("seasons/almanac") } };

  protected override readonly styles = [css];
  protected override readonly followsTable = true;

  protected override async _prepareContext(): Promise<object> {
    const hasFlowers = almanac("hexFlowers");
    return {
      ...{ rootId: this.id, isGm: game.user.isGM, hasFlowers },
      calendar: almanac("calendar") && calendarContext(),
      flowers: hasFlowers ? (await flowersInUse()).map(flowerContext) : [],
    };
  }
}

let shown: AlmanacWindow | undefined;

/** The date, which opens the almanac, and any plan that one of this user's characters has still to use. */
export function barButtons(): Button[] {
  const [hasCalendar, name] = [almanac("calendar"), t("Seasons.almanac")];
  const date = hasCalendar ? dateInWords(almanac("month")) : name;
  const opening = { label: date, tooltip: name, press: () => openWindow((shown ??= new AlmanacWindow())) };
  const plans = myCharacters()
    .filter(({ system }) => system.plan)
    .map((actor) => ({ label: t("Seasons.usePlan"), isAtHand: true, press: () => askToUsePlan(actor) }));
  return [...(hasCalendar || almanac("hexFlowers") ? [opening] : []), ...plans];
}
