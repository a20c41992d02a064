import { escapeHTML } from "../shared/objects.ts";
import type { Manifest, Session } from "../shared/protocol.ts";
import { PRACTICE_USERS } from "./users.ts";

/** Foundry's cascade layers, weakest first. */
const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

/** JSON that cannot end the script or style element that holds it. */
function embeddable(value: unknown): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(title)}</title>
<link rel="icon" href="data:,">
${head}
</head>
<body>${body}</body>
</html>`;
}

export function joinPage({ system, routePrefix }: Omit<Session, "userId">, notice = ""): string {
  const links = PRACTICE_USERS.map(
    ({ name }) => `<li><a href="${routePrefix}/game?user=${encodeURIComponent(name)}">${name}</a></li>`,
  );
  const style =
    ":root { color-scheme: light dark; font: 1.1rem/1.7 system-ui } main { max-width: 34rem; margin: 4rem auto }";
  const body = `<main>
<h1>${escapeHTML(system.title)}: practice table</h1>
<p>This is a place to try the system. It is not Foundry Virtual Tabletop.</p>
<p>${escapeHTML(notice)} Choose who to join as. Open a second tab to play two people at once.</p>
<ul>${links.join("")}</ul>
</main>`;
  return page("Practice table", `<style>${style}</style>`, body);
}

function styleImports({ id, styles = [] }: Manifest, folder: string, defaultLayer: string): string[] {
  return styles.map((style) => {
    const { src, layer = defaultLayer } = typeof style === "string" ? { src: style } : style;
    const inLayer = layer === null ? "" : ` layer(${layer.replace(/[^\w.-]/g, "")})`;
    return `@import url("${encodeURI(`${folder}/${id}/${src}`)}")${inLayer};`;
  });
}

export function gamePage(session: Session): string {
  const imports = [
    ...styleImports(session.system, "systems", "system"),
    ...session.modules.flatMap((module) => styleImports(module, "modules", "modules")),
  ];
  const head = `<style>@layer ${LAYERS};</style>
<link rel="stylesheet" href="practice-table/table.css">
<style>${imports.join("\n")}</style>
<script type="application/json" id="practice-session">${embeddable(session)}</script>
<script type="module" src="practice-table/table.js"></script>`;
  return page(`${session.system.title}: practice table`, head, "");
}
