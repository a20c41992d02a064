/** The soak's map and community, and what must stay true of them. */
import { idOf } from "../support/game.ts";

const STOCKPILE = 40;

export const MAP = { _id: idOf("Map"), name: "Map", type: "map", ownership: { default: 3 }, system: {} };

export const HOME = {
  ...{ _id: idOf("Home"), name: "Home", type: "party", ownership: { default: 3 } },
  system: { stockpiles: { main: { dice: STOCKPILE } }, assets: { hall: { name: "Hall", tier: "major" } } },
};

/** Each write that adds a point must take just its price from whoever drew it. */
function unpaidPoints({ writes }) {
  const changes = writes.flatMap(({ records }) => records.filter(({ _id, system }) => _id === MAP._id && system));
  const tokens = {};
  return changes.flatMap(({ system }) => {
    const before = { ...tokens };
    Object.assign(tokens, system.tokens);
    return Object.values(system.points ?? {}).filter((point) => point?.by && before[point.by] - tokens[point.by] !== 1);
  });
}

/** `drawn` has the label of every point that its user was told had been added. */
export function exploringFaults(table, drawn) {
  const stored = ({ _id }) => table.stored("Actor").find((actor) => actor._id === _id).system;
  const labels = Object.values(stored(MAP)?.points ?? {}).map(({ label }) => label);
  const { stockpiles, assets } = stored(HOME);
  const dice = stockpiles.main.dice + (stockpiles.main.surplus ?? 0) + (assets.hall.paid?.main ?? 0);
  return [
    ...drawn.filter((label) => !labels.includes(label)).map((label) => `${label} was lost`),
    ...labels.filter((label, at) => labels.indexOf(label) < at).map((label) => `${label} was drawn twice`),
    ...unpaidPoints(table).map(({ label }) => `${label} was not paid for once`),
    ...(dice === STOCKPILE ? [] : [`the stockpile and its asset add up to ${dice}`]),
  ];
}
