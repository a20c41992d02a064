/** Adds up what the cards say has happened, with no help from the system, to set against what is stored. */

const difference = ({ from, to }) => to - from;

/** For each counter, what each kind of event adds to it. */
const COUNTERS = {
  "system.spark.value": {
    sparkGained: () => 1,
    disasterSpark: () => 1,
    disasterSparkReturned: () => -1,
    sparkSpent: ({ count }) => -count,
  },
  "system.xp": { xpGained: ({ count }) => count },
  "system.pool.value": { poolThrown: difference, poolChanged: difference },
  "system.suspense": { suspenseChanged: difference },
};

const eventsAt = (message, address) =>
  Object.values(message.system.effects).flatMap((effect) => (effect.address === address ? effect.events : []));

/** How far the cards have moved one counter of one store. An undo takes back what its card and that card's parts added, if it says so. */
export function totalOf(messages, address, counter) {
  const withItsParts = (id) =>
    messages.filter(
      ({ _id, system }) => _id === id || (system.linkedTo === id && ["dues", "part"].includes(system.slot)),
    );
  const addedBy = (message) =>
    eventsAt(message, address).reduce((sum, event) => {
      if (event.type === "putBack" && event.path === counter)
        return withItsParts(message.system.linkedTo).reduce((left, undone) => left - addedBy(undone), sum);
      return sum + (COUNTERS[counter][event.type]?.(event) ?? 0);
    }, 0);
  return messages.reduce((sum, message) => sum + addedBy(message), 0);
}
