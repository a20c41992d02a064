// A tiny system for testing the practice table. It writes what happens to it in `globalThis.seen`.
const { fields } = foundry.data;
const seen = (globalThis.seen = { startUp: [], steps: [], migrated: [], heard: [] });
const whole = (options) => new fields.NumberField({ required: true, nullable: false, integer: true, ...options });

class Recorder extends foundry.abstract.TypeDataModel {
  async _preCreate() {
    seen.steps.push(`_preCreate ${this.parent.name}`);
  }

  async _preUpdate(changes) {
    seen.steps.push(`_preUpdate ${this.parent.name}`);
    if (changes.name === "Vetoed") return false;
  }

  _onUpdate() {
    seen.steps.push(`_onUpdate ${this.parent.name}`);
  }
}

class Hero extends Recorder {
  static LOCALIZATION_PREFIXES = ["FIXTURE.Hero"];

  static defineSchema() {
    return {
      might: whole({ initial: 1, min: 0, max: 5 }),
      luck: new fields.NumberField(),
      motto: new fields.StringField({ required: true }),
      nickname: new fields.StringField(),
      verdict: new fields.StringField(),
      mood: new fields.StringField({ choices: ["calm", "wild"], initial: "calm" }),
      brave: new fields.BooleanField(),
      notes: new fields.HTMLField(),
      undeclaredNotes: new fields.HTMLField(),
      tags: new fields.SetField(new fields.StringField()),
      friend: new fields.DocumentUUIDField(),
      crest: new fields.FilePathField({ categories: ["IMAGE"] }),
      bonds: new fields.ArrayField(
        new fields.SchemaField({ name: new fields.StringField(), depth: whole({ initial: 0 }) }),
      ),
      gear: new fields.TypedObjectField(
        new fields.SchemaField({ count: whole({ initial: 1 }), description: new fields.HTMLField() }),
        { validateKey: (key) => key !== "forbidden" },
      ),
    };
  }

  static migrateData(source) {
    seen.migrated.push(Object.keys(source));
    if ("strength" in source) source.might = source.strength;
    delete source.strength;
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.load = this.might * 2 + this.parent.items.size;
  }
}

class Tool extends Recorder {
  static defineSchema() {
    return {
      uses: whole({ initial: 3 }),
      size: new fields.StringField({ choices: ["small", "large"], initial: "small" }),
      description: new fields.HTMLField(),
    };
  }
}

class Card extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { text: new fields.StringField() };
  }
}

class FixtureActor extends Actor {}

seen.startUp.push({ at: "evaluation", hasSettings: "settings" in game });

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FixtureActor;
  Object.assign(CONFIG.Actor.dataModels, { hero: Hero, undeclared: Hero });
  CONFIG.Item.dataModels.tool = Tool;
  CONFIG.ChatMessage.dataModels.card = Card;
  CONFIG.statusEffects = [{ id: "dazed", name: "Dazed", img: "icons/svg/daze.svg" }];
  for (const scope of ["world", "user", "client"]) {
    const onChange = (value) => seen.steps.push(`${scope} setting ${value}`);
    game.settings.register("fixture", scope, { scope, type: Number, default: 1, onChange });
  }
  game.socket.on("system.fixture", (...args) => seen.heard.push(args));
  game.keybindings.register("fixture", "wave", {
    name: "Wave",
    editable: [{ key: "KeyW", modifiers: ["Shift"] }],
    onDown: () => seen.steps.push("waved"),
  });
});

for (const at of ["init", "i18nInit", "setup", "renderChatMessageHTML", "ready"]) {
  Hooks.once(at, () => {
    const translated = game.i18n.has("FIXTURE.Greeting");
    seen.startUp.push({ at, translated, user: game.user?.name, actors: game.actors?.size, ready: game.ready });
  });
}

Hooks.once("setup", () => {
  if (!localStorage.getItem("writeEarly")) return;
  game.settings.set("fixture", "world", 9).catch((error) => (seen.earlyWrite = error.message));
});
