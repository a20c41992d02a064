import { attempt } from "../../platform/notices.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

/** A settings menu must name its window's class at start-up. This one stands in, so that the window loads on first use. */
export const lazyMenu = (open: () => Promise<unknown>): new () => ApplicationV2 =>
  class LazyMenu extends ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  };
