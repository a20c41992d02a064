import { isRepeatClick } from "../../platform/html.ts";
import { attempt } from "../../platform/notices.ts";

/** What a `data-action` does, given its window, its element's `data-` values and the click. */
export type Action<Window> = (window: Window, data: DOMStringMap, event: MouseEvent) => unknown;

type Handler = (event: PointerEvent, target: HTMLElement) => void;

/** Turns actions into ApplicationV2's handlers, which report refusals and run only while `isAllowed`. */
export function handlers<Window>(
  actions: Record<string, Action<Window>>,
  isAllowed: (window: Window) => boolean = () => true,
): Record<string, Handler> {
  const handlerFor = (action: Action<Window>): Handler =>
    function (this: Window, event, target) {
      if (isAllowed(this)) void attempt(() => action(this, target.dataset, event));
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, handlerFor(action)]));
}

/** For an action that a double click must not do twice. */
export const onFirstClick =
  <Window>(action: Action<Window>): Action<Window> =>
  (window, data, event) =>
    isRepeatClick(event) ? undefined : action(window, data, event);
