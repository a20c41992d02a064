/** Icons that Foundry ships. Its artwork is not ours, so one shape stands in for all. */
const CORE_ICONS = new Set(
  `aura blood book castle chest coins combat cowled d6-grey d8-grey d20-black d20-grey daze degen dice-target hazard item-bag
  mystery-man pawprint shield skull sword target terror tower trap unconscious village`
    .split(/\s+/)
    .map((name) => `icons/svg/${name}.svg`),
);

const PLACEHOLDER =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">' +
  '<path d="M32 6 55 19v26L32 58 9 45V19Z" fill="#8a8580"/></svg>';

export function coreIcon(path: string): string | undefined {
  return CORE_ICONS.has(path) ? PLACEHOLDER : undefined;
}
