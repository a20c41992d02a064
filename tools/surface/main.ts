/** `npm run surface`: lists what the system relies on in Foundry, and fails if the record of evidence differs. */
import { claimsOf, EVIDENCE_FILE, faultsOf, filesByEntry, GENERATIONS, readEvidence } from "./evidence.ts";
import { surfaceOf } from "./surface.ts";

const checkout = process.cwd();
const [uses, evidence] = [surfaceOf(checkout), readEvidence(checkout)];

const entries = [...filesByEntry(uses)].map(([entry, files]) => `${entry}\t${files.join(" ")}`).sort();
console.log(`${entries.join("\n")}\n\n${entries.length} entries`);
for (const generation of GENERATIONS) {
  const bases = claimsOf(evidence).flatMap((claim) => (claim.generation === generation ? (claim.basis ?? []) : []));
  const counts = [...new Set(bases)].sort().map((basis) => `${basis} ${bases.filter((one) => one === basis).length}`);
  console.log(`${generation}: ${counts.join(", ")}`);
}

const faults = faultsOf(uses, evidence);
if (faults.length > 0) {
  console.error(`\n${EVIDENCE_FILE} is out of date:\n${faults.join("\n")}`);
  process.exitCode = 1;
}
