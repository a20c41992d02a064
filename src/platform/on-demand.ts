type Deferred<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Stands in for a module's functions. The module is fetched when one of them is first called. */
export function onDemand<Module extends object>(load: () => Promise<Module>): Deferred<Module> {
  const standIn =
    (_: object, name: string) =>
    async (...args: unknown[]): Promise<unknown> =>
      (Reflect.get(await load(), name) as (...args: unknown[]) => unknown)(...args);
  return new Proxy({}, { get: standIn }) as Deferred<Module>;
}
