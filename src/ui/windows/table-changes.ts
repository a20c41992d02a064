const SETTLE_MS = 30;

/** Calls back, once for each burst, whenever something that the board or the party shows may have changed. */
export function onTableChange(redraw: () => void): () => void {
  const soon = foundry.utils.debounce(redraw, SETTLE_MS);
  for (const name of ["Actor", "Item", "Token", "Scene"] as const) {
    for (const event of ["create", "update", "delete"] as const) Hooks.on(`${event}${name}`, () => soon());
  }
  Hooks.on("grimwild-community.settingChanged", () => soon());
  return soon;
}
