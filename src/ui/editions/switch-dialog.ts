import css from "../../../styles/editions.scss?inline";
import type { CharacterActor } from "../../data/actors/character.ts";
import { type ItemSwitch, planSwitch, switchEdition } from "../../operations/editions/switch.ts";
import { type Version, versionOf } from "../../operations/editions/versions.ts";
import type { Link } from "../../operations/jobs/post.ts";
import { assertGm } from "../../platform/documents.ts";
import { enrich } from "../../platform/html.ts";
import { listOf, t } from "../../platform/i18n.ts";
import { edition } from "../../platform/settings.ts";
import { SYSTEM_ID, templatePath } from "../../platform/system.ts";
import { type Edition, editionCalled, EDITIONS } from "../../rules/editions.ts";
import { readRules } from "../../rules/talents/index.ts";
import { amountAt } from "../../rules/talents/talent.ts";
import type { FormValues } from "../windows/form-values.ts";
import { FormWindow, type Opener } from "../windows/form-window.ts";
import { openOnce } from "../windows/open-once.ts";

const WINDOW_ID = `${SYSTEM_ID}-switch`;

/** A line for each tracker that both versions have, at different sizes. */
function resized(before: Version, after: Version, level: number): string[] {
  const [was, is] = [before, after].map(({ system }) => readRules(system.rules).rules.trackers ?? {});
  return Object.entries(is ?? {}).flatMap(([key, { label, max }]) => {
    const [from, to] = [amountAt(was?.[key]?.max ?? max, level), amountAt(max, level)];
    return from === to ? [] : t("Edition.resized", { label, from, to });
  });
}

/** The names of the trackers and choices that have been used, and that the new rules have no place for. */
function leftOver(before: Version, after: Version): string[] {
  const [was, is] = [readRules(before.system.rules).rules, readRules(after.system.rules).rules];
  return (["trackers", "choices"] as const).flatMap((part) =>
    Object.keys(before.system.state?.[part] ?? {}).flatMap((key) =>
      is[part]?.[key] ? [] : (was[part]?.[key]?.label ?? []),
    ),
  );
}

async function rowFor({ item, after, isLegacy, isEdited }: ItemSwitch, actor: CharacterActor): Promise<object> {
  const { name, uuid } = item;
  if (!after) return { name, summary: t(isLegacy ? "Edition.legacy" : "Edition.stays") };
  const unplaced = leftOver(versionOf(item), after);
  const lines = [
    after.name === name ? t(`Edition.reworked.${item.type}`) : t("Edition.renamed", { name: after.name }),
    ...resized(versionOf(item), after, actor.system.level),
    ...(unplaced.length > 0 ? [t("Edition.putAside", { names: listOf(unplaced) })] : []),
    ...(isEdited ? [t("Edition.edited")] : []),
  ];
  return {
    ...{ name, uuid, summary: lines.join(" ") },
    keepLabel: t("Edition.keepNamed", { talent: name, name: actor.name }),
    isCompared: item.type === "talent",
    before: await enrich(item.system.description, item),
    after: await enrich(after.system.description, item),
  };
}

/** Shows what an edition would change for each character, and lets the GM keep any path or talent as it is. */
class SwitchDialog extends FormWindow {
  static override DEFAULT_OPTIONS = { id: WINDOW_ID, classes: ["gw-switch"], position: { width: 640 } };

  static override PARTS = { form: { template: templatePath("editions/switch"), scrollable: [".gw-switching"] } };

  protected override readonly styles: readonly string[] = [css];

  constructor(
    private to: Edition,
    private readonly link?: Link,
  ) {
    super(t("Edition.title"));
  }

  protected override async _prepareContext(): Promise<object> {
    const kept = this.parts.form ? this.values().list("keep") : [];
    const characters = (await planSwitch(this.to)).map(async ({ actor, items }) => ({
      name: actor.name,
      rows: await Promise.all(
        items.map(async (each) => ({ ...(await rowFor(each, actor)), isKept: kept.includes(each.item.uuid) })),
      ),
    }));
    const nameOf = ({ word }: Edition): string => t(`Edition.name.${word}`);
    return {
      rootId: this.id,
      editions: Object.values(EDITIONS).map((each) => ({
        ...{ id: each.id, word: each.word, name: nameOf(each), about: t(`Edition.about.${each.word}`) },
        isChosen: each === this.to,
        isCurrent: each === edition(),
      })),
      characters: await Promise.all(characters),
      confirm: this.to === edition() ? t("Edition.update") : t("Edition.switchTo", { name: nameOf(this.to) }),
    };
  }

  protected override _onChangeForm(): void {
    const chosen = editionCalled(this.values().text("edition"));
    if (!chosen || chosen === this.to) return;
    this.to = chosen;
    void this.render();
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    return switchEdition(this.to, { keep: values.list("keep"), link: this.link });
  }
}

const otherEdition = (): Edition => Object.values(EDITIONS).find((each) => each !== edition()) ?? edition();

/** There is only ever one, since a second would rewrite the talents that were kept in the first. */
export async function showSwitch(from?: Opener, to = otherEdition(), link?: Link): Promise<void> {
  assertGm();
  // An opening from a card answers that card, which a dialog that is open already knows nothing of.
  if (link) await foundry.applications.instances.get(WINDOW_ID)?.close();
  await openOnce(WINDOW_ID, () => new SwitchDialog(to, link), from);
}
