import { DEPRECATED_HOOKS, isKnownHook } from "./hook-names.ts";
import { deprecated, reportMisuse, strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

interface Registration {
  hook: string;
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[] | undefined> = {};
let lastId = 0;

function on(hook: string, fn: Listener, { once = false } = {}): number {
  const successor = DEPRECATED_HOOKS[hook];
  if (successor) deprecated(`The hook ${hook}`, 13, successor);
  else if (!isKnownHook(hook)) reportMisuse(`there is no hook called "${hook}".`);
  events[hook] = [...(events[hook] ?? []), { hook, id: ++lastId, fn, once }];
  return lastId;
}

function off(hook: string, listener: Listener | number): void {
  events[hook] = events[hook]?.filter(({ id, fn }) => id !== listener && fn !== listener);
}

/** A listener is never awaited, and one that throws does not stop the others. */
function run({ hook, id, fn, once }: Registration, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return fn(...(args as never[]));
  } catch (error) {
    console.error(`Error thrown in a listener for the hook "${hook}":`, error);
    return undefined;
  }
}

export const Hooks = strict("Hooks", {
  events,
  on,
  off,
  once: (hook: string, fn: Listener): number => on(hook, fn, { once: true }),
  /** Stops, and gives false, at the first listener that returns false. */
  call: (hook: string, ...args: unknown[]): boolean =>
    (events[hook] ?? []).every((entry) => run(entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of events[hook] ?? []) run(entry, args);
    return true;
  },
});
