import { findCrucible } from "../../../data/tables.ts";
import { loadTable, wordOf } from "../../../operations/tables/drawing.ts";
import { updatePaths } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { ask, confirmWith, type Field, type Question } from "../../../ui/windows/ask.ts";
import type { Opener } from "../../../ui/windows/form-window.ts";
import { type PartyActor, unspentTreasures } from "../../party/data/party.ts";
import { planAsset, stockTreasure } from "../operations/community.ts";
import { type AssetPlan, nameOfStockpile } from "../operations/requests.ts";
import { ASSET_COSTS, ASSET_TIERS, MAIN, stockpilesOf, TREASURE_DICE } from "../rules/building.ts";

export const tierOptions = (): { value: string; label: string }[] =>
  ASSET_TIERS.map((tier) => ({ value: tier, label: t(`Community.tier.${tier}`, { cost: ASSET_COSTS[tier] }) }));

export function askToStock(party: PartyActor, from: Opener): Promise<void> {
  const treasures = unspentTreasures(party).map(({ id, name, system }) => ({
    value: id ?? "",
    label: t("Community.worth", { name, dice: TREASURE_DICE[system.tier] }),
  }));
  if (treasures.length === 0) throw new Refusal("NoTreasureToSell", { name: party.name });
  const options = stockpilesOf(party.system).map((each) => ({ value: each.id, label: nameOfStockpile(each) }));
  const question: Question = {
    title: t("Community.stock"),
    fields: [
      { type: "select", name: "treasure", label: t("Party.sell"), options: treasures },
      ...(options.length > 1
        ? [{ type: "select", name: "into", label: t("Community.stockpile"), options } as const]
        : []),
    ],
    buttons: confirmWith(t("Community.stock")),
    answer: (values) => stockTreasure(party, values.text("treasure"), values.text("into") || MAIN),
  };
  return ask(question, from);
}

/** The three tables hold minor assets, major ones, and major ones whose bonus recurs. */
async function samples(): Promise<Omit<AssetPlan, "shares">[]> {
  const { tables = [] } = (await findCrucible("sample-assets")) ?? {};
  const loaded = await Promise.all(tables.map(({ uuid, name }) => loadTable(uuid, name)));
  return loaded.flatMap(({ results }, place) =>
    results.map(wordOf).map(({ text, detail }) => ({
      name: text,
      benefit: detail,
      tier: ASSET_TIERS[Math.min(1, place)] ?? "minor",
      recurs: place > 1,
    })),
  );
}

export async function askToPlan(party: PartyActor, from: Opener, start?: Omit<AssetPlan, "shares">): Promise<void> {
  const others = stockpilesOf(party.system).filter(({ id }) => id !== MAIN);
  const shareFields = others.map((each): Field => {
    return {
      type: "number",
      name: `share-${each.id}`,
      label: t("Community.share", { name: nameOfStockpile(each) }),
      value: 0,
    };
  });
  const question: Question = {
    title: t("Community.plan"),
    hint: t("Community.planHint"),
    fields: [
      { type: "text", name: "name", label: t("Sheet.name"), value: start?.name ?? "" },
      { type: "select", name: "tier", label: t("Party.tier"), value: start?.tier ?? "minor", options: tierOptions() },
      { type: "text", name: "benefit", label: t("Community.benefit"), value: start?.benefit ?? "" },
      { type: "checkbox", name: "recurs", label: t("Community.recurs"), value: start?.recurs ?? false },
      ...shareFields,
    ],
    buttons: [...confirmWith(t("Community.plan")), { value: "sample", label: t("Community.samples") }],
    answer(values) {
      if (values.button === "sample") return askForSample(party, from);
      return planAsset(party, {
        ...{ name: values.text("name"), benefit: values.text("benefit"), recurs: values.isTicked("recurs") },
        tier: values.oneOf("tier", ASSET_TIERS) ?? "minor",
        shares: Object.fromEntries(others.map(({ id }) => [id, values.number(`share-${id}`)])),
      });
    },
  };
  await ask(question, from);
}

async function askForSample(party: PartyActor, from: Opener): Promise<void> {
  const all = await samples();
  const question: Question = {
    title: t("Community.samples"),
    buttons: all.map(({ name }, place) => ({ value: String(place), label: name })),
    answer: ({ button }) => askToPlan(party, from, all[Number(button)]),
  };
  await ask(question, from);
}

export function askForRepresentative(party: PartyActor, id: string, from: Opener): Promise<void> {
  const { name, representative, traits } = party.system.assets[id] ?? refuse("Deleted");
  const question: Question = {
    title: name,
    fields: [
      { type: "text", name: "representative", label: t("Community.representative"), value: representative },
      { type: "text", name: "traits", label: t("Community.traits"), value: traits },
    ],
    buttons: confirmWith(t("Community.appoint")),
    async answer(values) {
      if (!party.system.assets[id]) throw new Refusal("Deleted");
      await updatePaths(party, {
        [`system.assets.${id}`]: { representative: values.text("representative"), traits: values.text("traits") },
      });
    },
  };
  return ask(question, from);
}
