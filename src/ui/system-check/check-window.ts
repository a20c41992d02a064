import css from "../../../styles/system-check.scss?inline";
import { assertGm } from "../../platform/documents.ts";
import { openWindow } from "../../platform/generation.ts";
import { escapeHtml } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { FormWindow } from "../windows/form-window.ts";
import { type Finding, reportOf, runChecks, summaryOf } from "./run.ts";

class SystemCheck extends FormWindow {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["gw-system-check"],
    position: { width: 520 },
  };
  static override PARTS = { form: { template: templatePath("system-check/report") } };

  protected override readonly styles = [css];

  #findings: Finding[] = [];

  async run(): Promise<void> {
    await openWindow(this);
    this.#findings = await runChecks((value, max) => {
      if (this.rendered) Object.assign(this.element.querySelector("progress") ?? {}, { max, value });
    });
    await openWindow(this);
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  protected override _prepareContext(): Promise<object> {
    const findings = this.#findings;
    if (findings.length === 0) return Promise.resolve({});
    const faults = findings.filter(({ verdict }) => verdict !== "passed");
    return Promise.resolve({ summary: summaryOf(findings), faults, report: reportOf(findings) });
  }

  protected override async confirm(): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#findings));
    ui.notifications.info(escapeHtml(t("SystemCheck.copied")), { console: false });
  }
}

let running: Promise<void> | undefined;

/** One check at a time, since each ends by removing every sample. */
export function openSystemCheck(): Promise<void> {
  assertGm();
  return (running ??= new SystemCheck(t("SystemCheck.title")).run().finally(() => (running = undefined)));
}
