// `npm run build:packs`: the system's own compendiums, made as any module's are.
import { readGuides } from "./guides.ts";
import { type Build, compile, formatFault, KINDS, type Pack, writeBuild } from "./index.ts";
import { readManifest, stampOf, type SystemManifest } from "./system.ts";

const ROOT = ".";
const OUTPUT = "dist/system";

/** Foundry opens exactly the packs that the manifest declares. */
function declaredPacks({ packs }: Build, manifest: SystemManifest): Pack[] {
  const isDeclared = ({ name, type }: Pick<Pack, "name" | "type">): boolean =>
    manifest.packs.some((declared) => declared.name === name && declared.type === type);
  const missing = packs.find((pack) => !isDeclared(pack));
  if (missing) throw new Error(`system.json must declare the ${missing.type} pack "${missing.name}".`);
  return KINDS.map(({ pack }) => packs.find(({ name }) => name === pack.name) ?? { ...pack, records: [] }).filter(
    isDeclared,
  );
}

const manifest = readManifest(ROOT);
const guides = readGuides(ROOT);
for (const link of guides.broken) console.warn(`A guide's link leads nowhere. ${link}`);
const { build, faults, warnings } = compile(
  { type: "system", id: manifest.id, root: ROOT },
  { stamp: stampOf(manifest), targets: [] },
  [guides.entry],
);

for (const warning of warnings) console.warn(formatFault(warning));
if (build) {
  const packs = declaredPacks(build, manifest);
  await writeBuild({ ...build, packs }, OUTPUT);
  console.log(`Records in each pack: ${packs.map(({ name, records }) => `${name} ${records.length}`).join(", ")}`);
} else {
  for (const fault of faults) console.error(formatFault(fault));
  process.exitCode = 1;
}
