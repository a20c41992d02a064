import { ApplicationV2 } from "../applications/api/application.ts";
import type { Options } from "../applications/api/options.ts";
import { element, iconButton } from "../applications/dom.ts";
import { host, type Data } from "../applications/host.ts";
import { redraw } from "./redraw.ts";

const TABS = {
  chat: ["Chat", "fa-comments"],
  actors: ["Actors", "fa-user"],
  items: ["Items", "fa-suitcase"],
  journal: ["Journal", "fa-book-open"],
  tables: ["Roll tables", "fa-table-list"],
  macros: ["Macros", "fa-code"],
  compendium: ["Compendium packs", "fa-book-atlas"],
  settings: ["Settings", "fa-gears"],
} as const;

export type TabName = keyof typeof TABS;

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "div", window: { frame: false, positioned: false } };

  override tabGroups = { primary: "chat" };

  /** It starts collapsed. */
  get expanded(): boolean {
    return this.element.classList.contains("expanded");
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const links = Object.entries(TABS).map(([tab, [label, icon]]) => {
      const link = iconButton("tab", label, `fa-solid ${icon}`, "host-control");
      Object.assign(link.dataset, { tab, group: "primary" });
      link.ariaPressed = String(link.classList.toggle("active", tab === this.tabGroups.primary));
      return link;
    });
    const places = Object.keys(TABS).map((id) => element("template", { id }));
    return Promise.resolve([
      element("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, ...links),
      element("div", { id: "sidebar-content" }, ...places),
    ]);
  }

  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    if (!content.hasChildNodes()) content.append(...nodes);
  }

  override changeTab(tab: string, group: string, options?: Data): void {
    super.changeTab(tab, group, options);
    if (tab === "chat") host.ui.chat.scrollBottom();
    host.Hooks.callAll("changeSidebarTab", host.ui[tab as TabName]);
  }

  override _onClickTab(...args: Parameters<ApplicationV2["_onClickTab"]>): void {
    super._onClickTab(...args);
    this.expand();
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.element.classList.toggle("expanded", expanded);
    if (expanded && host.ui.chat.active) host.ui.chat.scrollBottom();
    host.Hooks.callAll("collapseSidebar", this, !expanded);
  }
}

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName: TabName;
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): TabName {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return host.ui.sidebar.tabGroups.primary === this.tabName;
  }

  override get title(): string {
    return TABS[this.tabName][0];
  }

  activate(): void {
    host.ui.sidebar.changeTab(this.tabName, "primary");
  }

  override _initializeApplicationOptions(given: Data): Options {
    return super._initializeApplicationOptions({ id: this.tabName, classes: [`${this.tabName}-sidebar`], ...given });
  }

  override async _renderFrame(options: Data): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    Object.assign(frame.dataset, { tab: this.tabName, group: "primary" });
    frame.ariaLabel = this.title;
    frame.classList.toggle("active", this.active);
    return frame;
  }

  override _replaceHTML(nodes: HTMLElement[], content: HTMLElement): void {
    redraw(content, nodes);
  }
}
