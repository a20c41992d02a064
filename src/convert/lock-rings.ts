/** Given what each part waits for, finds those that can never open, because they wait in a ring or behind one. */
export function lockedForGood<Part>(waits: ReadonlyMap<Part, readonly Part[]>): Set<Part> {
  const left = new Map<Part, number>();
  const waiting = new Map<Part, Part[]>([...waits.keys()].map((part) => [part, []]));
  for (const [part, locks] of waits) {
    const known = [...new Set(locks)].filter((lock) => waits.has(lock));
    left.set(part, known.length);
    for (const lock of known) waiting.get(lock)?.push(part);
  }
  const open = [...left.keys()].filter((part) => left.get(part) === 0);
  for (const part of open) {
    left.delete(part);
    for (const next of waiting.get(part) ?? []) {
      left.set(next, (left.get(next) ?? 0) - 1);
      if (left.get(next) === 0) open.push(next);
    }
  }
  return new Set(left.keys());
}
