const { api, sheets } = foundry.applications;
const { fields } = foundry.data;
const { TypeDataModel } = foundry.abstract;

class HeroData extends TypeDataModel {
  static defineSchema() {
    return {
      luck: new fields.NumberField({ initial: 1 }),
      brave: new fields.BooleanField(),
      notes: new fields.HTMLField(),
    };
  }
}

class EmptyData extends TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class BannerData extends EmptyData {
  async renderHTML() {
    const row = document.createElement("li");
    row.className = "banner";
    row.dataset.messageId = this.parent.id;
    row.textContent = this.parent.content;
    return row;
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero-sheet"],
    position: { left: 220, top: 20, width: 400 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      count() {
        this.clicks += 1;
      },
    },
  };

  static TABS = { primary: { tabs: [{ id: "main" }, { id: "gear" }], initial: "main", labelPrefix: "FIXTURE.Tabs" } };

  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    main: { template: "systems/windows-fixture/templates/main.hbs", scrollable: [".scroller"] },
    gear: { template: "systems/windows-fixture/templates/gear.hbs" },
  };

  clicks = 0;

  async _prepareContext(options) {
    const items = this.actor.items.contents.sort((a, b) => a.sort - b.sort);
    return { ...(await super._prepareContext(options)), items };
  }
}

/** What the hooks saw, for the tests to read. */
const seen = (globalThis.seen = { renders: [], typed: [], keys: 0 });

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = HeroData;
  CONFIG.Item.dataModels.gear = EmptyData;
  CONFIG.ChatMessage.dataModels.banner = BannerData;
  foundry.documents.collections.Actors.registerSheet("windows-fixture", HeroSheet, { makeDefault: true });
  game.keybindings.register("windows-fixture", "go", {
    name: "Go",
    editable: [{ key: "KeyG" }],
    onDown: () => ++seen.keys > 0,
  });

  const choices = { slow: "Slow", fast: "Fast" };
  const pace = { name: "FIXTURE.Pace", scope: "world", config: true, type: String, choices, default: "slow" };
  game.settings.register("windows-fixture", "pace", pace);
  game.settings.register("windows-fixture", "quiet", { name: "Quiet", config: true, type: Boolean, default: false });
});

Hooks.on("renderChatMessageHTML", (message, html, ...rest) => {
  seen.renders.push({ id: message.id, inPage: html.isConnected, ready: game.ready, hasContext: rest.length > 0 });
});

Hooks.on("chatMessage", (_log, text) => {
  seen.typed.push(text);
  return !text.includes("/veto");
});

Hooks.on("renderActorDirectory", (_app, html) => {
  html.querySelector(".header-actions").insertAdjacentHTML("beforeend", '<button type="button">Build a hero</button>');
});
