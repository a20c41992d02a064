import type { ArcanaItem } from "../../data/items/arcana.ts";
import { type Strings, t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import { ACTIVATION_COSTS, ARCANA_KINDS, ARCANA_WORKINGS } from "../../rules/content.ts";
import { USUAL_POWER, workingOf } from "../../rules/talents/arcana.ts";
import { ARCANA_TIERS } from "../../rules/talents/schema.ts";
import { type Option, optionsOf, statOptions } from "../wording.ts";

type FieldName = keyof Strings["Item"]["field"];

function meaningOf(system: ArcanaItem["system"]): string[] {
  const { tier, kind, stat } = system;
  const isWritten = edition().hasWrittenArcana;
  const works = workingOf({ tier, kind, works: system.works }, edition());
  const roll = stat
    ? t("Item.rolls", { stat: t(`Stat.${stat}`) })
    : t(isWritten ? "Item.witsOrStory" : "Item.storyRoll");
  if (works)
    return [
      works === "own" ? "" : t(`Item.works.${works}.means`, { dice: system.dice || USUAL_POWER[tier] }),
      works === "pool" && tier === "mythic" ? t("Item.potentPower") : "",
      works === "once" || works === "potent" ? roll : "",
      kind === "reusable" && tier === "mythic" ? t("Item.mythicMeans") : "",
    ];
  if (isWritten && kind === "expendable" && tier === "mythic") return [t("Item.plotDevice")];
  if (isWritten && kind === "expendable" && tier === "major") return [t("Item.oneRitual"), roll];
  return [tier !== "trivial" || kind === "expendable" ? t(`Item.arcanaMeans.${kind}.${tier as "minor"}`) : "", roll];
}

export function arcanaContext(item: ArcanaItem): object {
  const system = item.system.toObject();
  const { tier, kind } = system;
  const isWritten = edition().hasWrittenArcana;
  // What an arcana brought from the other edition stays in view.
  const artifact = system.artifact || (isWritten && tier === "mythic" && kind !== "expendable");
  const kinds = ARCANA_KINDS.filter((each) => each !== "passive" || !isWritten || kind === each);
  const workings = ARCANA_WORKINGS.filter((each) => each === "own" || kind === "reusable");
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
  const rolls = [
    { value: "", label: t(isWritten ? "Item.witsOrStoryOption" : "Vocabulary.word.any.story") },
    ...statOptions(),
  ];
  const artifactOptions = [
    field("activation", costs),
    ...fields(system.activation === "other" && "activationText", "specialReset", "ritualTimer"),
    ...fields(system.ritualTimer > 0 && "ritualRecharge", "outsideHelp", "sentience", game.user.isGM && "curse"),
  ];
  const fitsTier = tier !== "trivial" || kind === "expendable";
  const words = { tier: t(`Vocabulary.word.any.${tier}`), kind: t(`Item.kind.${kind}`) };

  return {
    subtitle: t(artifact ? "Item.artifact" : "Item.arcana", words),
    meaning: meaningOf(item.system).filter(Boolean).join(" "),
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
        optionsOf(kinds, (each) => `Item.kind.${each}`),
      ),
      field("stat", rolls),
      ...(isWritten || system.works
        ? [
            field("works", [
              { value: "", label: t("Item.byTier") },
              ...optionsOf(workings, (each) => `Item.works.${each}.name`),
            ]),
          ]
        : []),
    ],
    flags: fields("scroll", (!isWritten || system.artifact) && "artifact", artifact && "dangerous"),
    details: [
      { ...field("effect"), ...(isWritten && { hint: t("Item.effectHint") }) },
      ...fields(system.works === "pool" && "dice", (isWritten || system.limitation !== "") && "limitation"),
      ...(artifact ? artifactOptions : fields(system.specialReset !== "" && "specialReset")),
    ],
  };
}
