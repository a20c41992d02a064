/** What Foundry adds to JavaScript's own classes. */
export function extendPrimitives(): void {
  const fromRange = (length: number, min = 0): number[] => Array.from({ length }, (_, index) => min + index);
  Object.defineProperty(Array, "fromRange", { value: fromRange, writable: true, configurable: true });
}
