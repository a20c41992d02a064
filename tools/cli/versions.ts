import semver from "semver";

/** False if either is no version at all. */
export function isNewer(version: string, than: string): boolean {
  const [first, second] = [version, than].map((text) => semver.coerce(text, { includePrerelease: true }));
  return Boolean(first && second && semver.gt(first, second));
}
