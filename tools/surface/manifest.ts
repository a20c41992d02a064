/** The keys under which the system chooses the names. */
const NAMED_BY_US = /^documentTypes\.\w+$/;

/** Every key of a manifest, as a dotted path that leaves out places in lists. */
export function manifestKeys(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((entry) => manifestKeys(entry, path));
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    if (NAMED_BY_US.test(path)) return manifestKeys(inner, `${path}.*`);
    const whole = path ? `${path}.${key}` : key;
    return [whole, ...manifestKeys(inner, whole)];
  });
}
