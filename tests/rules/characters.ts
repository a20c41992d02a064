/** An unhurt character with Brawn 3, Agility 2, Wits 2 and Presence 1. */
export function character({ marks = [], harm = [], ...rest } = {}) {
  const stat = (name, value) => [name, { value, marked: marks.includes(name) }];
  return {
    stats: Object.fromEntries([stat("brawn", 3), stat("agility", 2), stat("wits", 2), stat("presence", 1)]),
    harm: Object.fromEntries(["bloodied", "rattled", "desperate", "dropped"].map((key) => [key, harm.includes(key)])),
    fateSettled: false,
    spark: { value: 0 },
    story: { value: 0 },
    conditions: {},
    setups: {},
    ...rest,
  };
}

export const harmsOf = ({ harm }) => Object.keys(harm).filter((key) => harm[key]);
export const marksOf = ({ stats }) => Object.keys(stats).filter((key) => stats[key].marked);
