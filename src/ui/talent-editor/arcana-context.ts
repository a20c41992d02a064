import type { ArcanaItem } from "../../data/items/arcana.ts";
import { type Strings, t } from "../../platform/i18n.ts";
import { ACTIVATION_COSTS, ARCANA_KINDS } from "../../rules/content.ts";
import { ARCANA_TIERS } from "../../rules/talents/schema.ts";
import { type Option, optionsOf, statOptions } from "../wording.ts";

type FieldName = keyof Strings["Item"]["field"];

export function arcanaContext(item: ArcanaItem): object {
  const system = item.system.toObject();
  const { tier, kind, artifact, stat } = system;
  const field = (name: FieldName, options?: Option[]) => {
    const value = system[name];
    return {
      name,
      value,
      options,
      label: t(`Item.field.${name}.label`),
      hint: t(`Item.field.${name}.hint`),
      type: typeof value === "number" ? "number" : "text",
      shown: value && (options?.find((option) => option.value === value)?.label ?? value),
    };
  };
  const fields = (...names: (FieldName | false)[]) => names.flatMap((name) => (name ? field(name) : []));
  const costs = [{ value: "", label: t("Item.free") }, ...optionsOf(ACTIVATION_COSTS, (cost) => `Item.cost.${cost}`)];
  const rolls = [{ value: "", label: t("Vocabulary.word.any.story") }, ...statOptions()];
  const artifactOptions = [
    field("activation", costs),
    ...fields(system.activation === "other" && "activationText", "specialReset", "ritualTimer"),
    ...fields(system.ritualTimer > 0 && "ritualRecharge", "outsideHelp", "sentience", game.user.isGM && "curse"),
  ];
  const fitsTier = tier !== "trivial" || kind === "expendable";
  const words = { tier: t(`Vocabulary.word.any.${tier}`), kind: t(`Item.kind.${kind}`) };

  return {
    subtitle: t(artifact ? "Item.artifact" : "Item.arcana", words),
    meaning: [
      ...(fitsTier ? [t(`Item.arcanaMeans.${kind}.${tier as "minor"}`)] : []),
      stat ? t("Item.rolls", { stat: t(`Stat.${stat}`) }) : t("Item.storyRoll"),
    ].join(" "),
    warnings: [
      ...(fitsTier ? [] : [t("Item.onlyExpendableTrivial")]),
      ...(system.scroll && kind !== "expendable" ? [t("Item.onlyExpendableScroll")] : []),
    ],
    touchstones: system.touchstones.join(", "),
    selects: [
      field(
        "tier",
        optionsOf(ARCANA_TIERS, (each) => `Vocabulary.word.any.${each}`),
      ),
      field(
        "kind",
        optionsOf(ARCANA_KINDS, (each) => `Item.kind.${each}`),
      ),
      field("stat", rolls),
    ],
    flags: fields("scroll", "artifact", artifact && "dangerous"),
    details: [field("effect"), ...(artifact ? artifactOptions : [])],
  };
}
