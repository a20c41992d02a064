import { contentOf } from "../../data/content.ts";
import { assertGm } from "../../platform/documents.ts";
import { t } from "../../platform/i18n.ts";
import { barredPaths, edition, listsLegacy, setSetting } from "../../platform/settings.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ask, confirmWith, type Field } from "../windows/ask.ts";
import type { FormValues } from "../windows/form-values.ts";
import type { Opener } from "../windows/form-window.ts";

/** Lets the GM bar paths, and allow the legacy talents of an edition that has them. */
export async function askWhichPaths(from?: Opener): Promise<void> {
  assertGm();
  const { hasLegacyList } = edition();
  const paths = await contentOf("path", edition());
  const options = paths.map(({ key, name }) => ({ value: key, label: name, ticked: !barredPaths().includes(key) }));
  const legacy: Field = { type: "checkbox", name: "legacy", label: t("Edition.paths.legacy"), value: listsLegacy() };

  async function answer(values: FormValues): Promise<void> {
    const [listed, allowed] = [paths.map(({ key }) => key), values.list("path")];
    if (allowed.length === 0) throw new Refusal("NoPathLeft");
    // A path of another edition stays barred.
    const barred = [...new Set([...barredPaths(), ...listed])].filter((key) => !allowed.includes(key));
    await setSetting("barredPaths", barred.join());
    if (hasLegacyList) await setSetting("legacyTalents", values.isTicked("legacy"));
  }

  const fields: Field[] = [
    { type: "ticks", name: "path", label: t("Edition.paths.list"), options },
    ...(hasLegacyList ? [legacy] : []),
  ];
  await ask(
    {
      title: t("Edition.paths.title"),
      hint: t("Edition.paths.hint"),
      fields,
      buttons: confirmWith(t("Edition.paths.save")),
      answer,
    },
    from,
  );
}
