/** Each build step in order, with the files and folders that feed it. */
const STEPS = {
  "build:lib": ["tools", "src/rules", "src/convert", "src/features"],
  // Emptying the output would take the packs with it.
  "build:system -- --emptyOutDir=false --logLevel=error": ["src", "styles", "templates", "lang", "art", "system.json"],
  "build:packs": ["packs", "docs", "tools/packs", "src/convert/migrations", "system.json"],
  "build:schemas": ["tools/packs", "src/rules", "src/features"],
  "build:table -- --logLevel=warn": ["tools/practice-table/client", "tools/practice-table/shared"],
};

/** What to watch, at the top of the project. */
export const SOURCES = [...new Set(Object.values(STEPS).flatMap((paths) => paths.map((path) => path.split("/")[0])))];

export function stepsFor(files) {
  const isSaved = (source) => files.some((file) => file === source || file.startsWith(`${source}/`));
  return Object.keys(STEPS).filter((step) => STEPS[step].some(isSaved));
}
