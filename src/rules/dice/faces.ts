export const DIE_SIDES = 6;
export const THORN_SIDES = 8;

/** The most dice, or thorns, in one throw. */
export const MAX_DICE = 100;

export const cuts = (thornFace: number): boolean => thornFace >= 7;

export const dropsFromPool = (face: number): boolean => face <= 3;

export function isCount(value: unknown, min = 0, max = MAX_DICE): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
}

export function assertCount(name: string, value: unknown, min = 0, max = MAX_DICE): void {
  if (isCount(value, min, max)) return;
  const shown = typeof value === "string" ? `"${value}"` : String(value);
  const range = max === Infinity ? `of ${min} or more` : `from ${min} to ${max}`;
  throw new RangeError(`${name} must be a whole number ${range}, not ${shown}.`);
}

export function assertFaces(name: string, faces: unknown, sides: number): void {
  if (!Array.isArray(faces)) throw new TypeError(`${name} must be a list of the faces rolled.`);
  for (const face of faces) assertCount(`Each face in ${name}`, face, 1, sides);
}
