/** One user's connection to a table in memory: the practice table's documents and the whole system, with no page. */
import { EventEmitter } from "node:events";
import { bundles } from "./bundles.ts";

const asSent = (args) =>
  args.map((value) => (typeof value === "function" ? value : JSON.parse(JSON.stringify(value ?? null))));

export class Tab {
  /** How many milliseconds fast this user's clock is. */
  clockError = 0;
  /** What the user has been told in notifications, as plain text. */
  notices = [];
  /** The faces that its next dice show. With none left, they are drawn from the table's seed. */
  faces = [];
  isOpen = true;
  lines = { toServer: { isHeld: false }, toClient: { isHeld: false } };
  window = Object.assign(Object.create(globalThis), { addEventListener() {} });
  notifications = Object.fromEntries(
    ["info", "warn", "error"].map((kind) => [kind, (text) => this.notices.push(text.replaceAll("&#x27;", "'"))]),
  );

  #clock;
  #serverSide = new EventEmitter();

  constructor(table, session) {
    this.table = table;
    this.session = session;
    this.#clock = table.clock;
  }

  get game() {
    return this.window.game;
  }

  actor(name) {
    return this.game.actors.getName(name);
  }

  item(name) {
    return this.game.items.getName(name);
  }

  /** This tab's own copy of a card, or its latest. */
  card({ id } = this.game.messages.contents.at(-1)) {
    return this.game.messages.get(id);
  }

  /** What a card shows this user. */
  view(card) {
    return this.exported.viewOf(this.card(card));
  }

  async buttons(card) {
    const { prompts = [], tools = [] } = await this.view(card);
    return [...prompts.flatMap(({ rows }) => rows.flatMap(({ buttons }) => buttons)), ...tools];
  }

  /** Runs `action(exported, tab)` as this user, and lets the table deliver all that follows from it at once. */
  do(action) {
    return this.table.until(Promise.resolve().then(() => action(this.exported, this)));
  }

  press(card, label, text = "") {
    return this.do(async () => {
      const all = await this.buttons(card);
      const button = all.find((each) =>
        label.test ? label.test(each.label) : (each.fullLabel ?? each.label) === label,
      );
      if (!button) throw new Error(`There is no "${label}" among: ${all.map((each) => each.label).join(", ")}`);
      return button.press(text, {});
    });
  }

  /** As when a browser's tab is closed. What it has sent already arrives, unless it is `lost`. */
  close({ lost = false } = {}) {
    this.isOpen = false;
    const { toServer, toClient } = this.lines;
    this.#clock.lose(toClient, ...(lost ? [toServer] : []));
    toServer.isHeld = false;
    this.#clock.send(toServer, () => this.#serverSide.emit("disconnect"));
  }

  /** Gives the socket that the server holds. */
  connect() {
    const { toServer, toClient } = this.lines;
    const clientSide = new EventEmitter();
    const carry = (line, deliver) => {
      if (this.isOpen) this.#clock.send(line, deliver);
    };
    const back = (value) =>
      typeof value === "function" ? (...reply) => carry(toClient, () => value(...asSent(reply))) : value;
    this.socket = {
      io: new EventEmitter(),
      on: (event, listener) => clientSide.on(event, listener),
      emit: (event, ...args) => {
        const sent = asSent(args).map(back);
        carry(toServer, () => this.#serverSide.emit("any", event, ...sent));
      },
    };
    return {
      connected: true,
      handshake: { auth: { userId: this.session.userId } },
      on: (event, listener) => this.#serverSide.on(event, listener),
      onAny: (listener) => this.#serverSide.on("any", listener),
      emit: (event, ...args) => {
        const sent = asSent(args);
        carry(toClient, () => clientSide.emit(event, ...sent));
      },
    };
  }

  async start() {
    const { strings, startTable, startSystem } = await bundles();
    const { chance, errors } = this.table;
    const clock = this.#clock;
    const now = () => clock.now + this.clockError;
    const stored = new Map();
    const page = {
      tab: this,
      window: this.window,
      globalThis: this.window,
      document: { addEventListener() {} },
      fetch: async () => ({ json: async () => JSON.parse(strings) }),
      localStorage: { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) },
      HTMLElement: EventTarget,
      customElements: { define() {} },
      setTimeout: (run, milliseconds) => clock.after(milliseconds, () => this.isOpen && run()),
      clearTimeout: (timer) => clock.cancel(timer),
      Date: class extends Date {
        static now = now;
      },
      crypto: { getRandomValues: (bytes) => bytes.map(() => chance.below(256)) },
      console: { ...console, error: (error) => errors.push(error) },
    };
    this.loadSystem = async () => {
      await startSystem({ ...this.window, ...page });
      Object.defineProperty(this.window, "game", {
        configurable: true,
        set: (game) => {
          Object.defineProperty(this.window, "game", { value: game });
          this.setGame(game);
        },
      });
    };
    await startTable(page);
    const { faces } = this;
    this.window.foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
      return faces.shift() ?? 1 + chance.below(this.faces);
    };
  }
}
