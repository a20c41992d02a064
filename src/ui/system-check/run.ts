/** Runs the checks, and writes what they found as text for a bug report. */
import { FORMAT } from "../../convert/migrations/index.ts";
import { worldFormat } from "../../data/format.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { type Check, listChecks } from "./checks.ts";
import { removeSamples } from "./samples.ts";

export interface Finding {
  name: string;
  verdict: "passed" | "failed" | "skipped";
  detail: string;
}

/** Errors that nobody catches, and those that Foundry catches in a hook, count against the check that is running. */
async function errorsOf(check: Check): Promise<unknown[]> {
  const errors: unknown[] = [];
  const listening = new AbortController();
  const noteError = ({ error }: ErrorEvent): void => {
    if (error) errors.push(error);
  };
  addEventListener("error", noteError, { signal: listening.signal });
  addEventListener("unhandledrejection", ({ reason }) => errors.push(reason), { signal: listening.signal });
  const hook = Hooks.on("error", (...[, error]: unknown[]) => void errors.push(error));
  await check.run().catch((error: unknown) => errors.push(error));
  Hooks.off("error", hook);
  listening.abort();
  return errors;
}

async function findingOf(check: Check): Promise<Finding> {
  const { name, skip } = check;
  if (skip) return { name, verdict: "skipped", detail: skip };
  const errors = (await errorsOf(check)).map((error) => (error instanceof Error ? error.message : String(error)));
  return { name, verdict: errors.length > 0 ? "failed" : "passed", detail: [...new Set(errors)].join(" ") };
}

export async function runChecks(onProgress: (done: number, count: number) => void): Promise<Finding[]> {
  const checks = [...listChecks(), { name: t("SystemCheck.tidy"), run: removeSamples }];
  const findings: Finding[] = [];
  for (const check of checks) {
    onProgress(findings.length, checks.length);
    findings.push(await findingOf(check));
  }
  return findings;
}

export function summaryOf(findings: Finding[]): string {
  const count = (wanted: Finding["verdict"]): number => findings.filter(({ verdict }) => verdict === wanted).length;
  return t("SystemCheck.summary", { passed: count("passed"), failed: count("failed"), skipped: count("skipped") });
}

/** It names no user and nothing in the world. */
export function reportOf(findings: Finding[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const system = `${SYSTEM_ID} ${game.system.version}`;
  return [
    summaryOf(findings),
    t("SystemCheck.versions", { system, foundry: game.version, format: FORMAT, worldFormat: worldFormat() }),
    t("SystemCheck.modules", { modules: modules.join(", ") || t("SystemCheck.none") }),
    navigator.userAgent,
    "",
    ...findings.map(
      ({ name, verdict, detail }) => `[${t(`SystemCheck.${verdict}`)}] ${name}${detail && `: ${detail}`}`,
    ),
  ].join("\n");
}
