import type { MoveItem } from "../data/move.ts";
import { enrich } from "../../../platform/html.ts";
import { t } from "../../../platform/i18n.ts";
import { readMoveRules } from "../rules/check.ts";
import { priceOf } from "../rules/play.ts";
import type { Branch, MoveRules } from "../rules/schema.ts";
import { MOVE_GROUPS, MOVE_RESULTS } from "../rules/words.ts";
import { optionsOf } from "../../../ui/wording.ts";
import { describePicking, RESULT_ICONS } from "./wording.ts";

function describeBranch(rules: MoveRules, { text, choose, hold, theyChoose, fate }: Branch): string {
  const amounts = [
    choose && describePicking(rules, choose),
    hold && t("Moves.sheet.holdCount", { count: hold }),
    theyChoose && t("Moves.sheet.theyChoose", { count: theyChoose }),
  ];
  return [text, ...amounts.map((part) => part && `${part}.`), fate && t("Moves.card.fate")].filter(Boolean).join(" ");
}

/** What is rolled and offered, or why the rules cannot be used. */
export function summarizeMove(raw: unknown): object {
  const { rules, problems } = readMoveRules(raw);
  const isHeld = MOVE_RESULTS.some((result) => rules[result]?.hold);
  const stats = game.i18n
    .getListFormatter({ type: "disjunction" })
    .format((rules.stats ?? []).map((key) => t(`Moves.stat.${key}`)));
  return {
    problems: problems.map(({ code, path, word }) => t(`Moves.sheet.problem.${code}`, { path, word })),
    rolls: stats && t("Moves.sheet.rolls", { stats }),
    ways: Object.entries(rules.ways ?? {}).map(([value, { label, stat }]) => ({
      value,
      label: stat ? t("Moves.labelled", { what: label, label: t(`Moves.stat.${stat}`) }) : label,
    })),
    results: MOVE_RESULTS.flatMap((key) => {
      const branch = rules[key];
      return branch
        ? { key, icon: RESULT_ICONS[key], label: t(`Moves.result.${key}`), text: describeBranch(rules, branch) }
        : [];
    }),
    options: Object.values(rules.options ?? {}).map((option) =>
      isHeld ? t("Moves.card.price", { label: option.label, count: priceOf(option) }) : option.label,
    ),
  };
}

export async function moveContext(item: MoveItem): Promise<object> {
  const { system } = item;
  return {
    system: system.toObject(),
    subtitle: t(`Moves.group.${system.group}`),
    description: await enrich(system.description, item),
    groups: optionsOf(MOVE_GROUPS, (key) => `Moves.group.${key}`),
    isOwned: item.isEmbedded,
    summary: summarizeMove(system.rules),
  };
}
