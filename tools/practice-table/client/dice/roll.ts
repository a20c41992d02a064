import { escapeHTML } from "../../shared/objects.ts";
import { GENERATION, host, type Data, type Message } from "../applications/host.ts";
import { privacy } from "../applications/privacy.ts";
import { deprecated } from "../strict.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { askForFaces } from "./manual.ts";
import { DiceTerm, RollTerm, StringTerm, type EvaluationOptions, type TermData } from "./terms.ts";

export interface RollData {
  class: string;
  options: Data;
  dice: TermData[];
  formula: string;
  terms: TermData[];
  total: number | undefined;
  evaluated: boolean;
}

interface MessageOptions {
  rollMode?: string;
  messageMode?: string;
  create?: boolean;
}

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined = undefined;

  constructor(formula: unknown = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.data = data;
    this.options = options;
    this.terms = (this.constructor as typeof Roll).parse(formula, data);
    this._formula = Roll.getFormula(this.terms);
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  get isDeterministic(): boolean {
    return this.terms.every((term) => term.isDeterministic);
  }

  clone(): this {
    return new (this.constructor as new (...args: unknown[]) => this)(this._formula, this.data, this.options);
  }

  async evaluate(options: EvaluationOptions = {}): Promise<this> {
    this.#begin();
    if ("async" in options) throw new Error("The async option of Roll#evaluate has been removed.");
    const { allowInteractive = true, minimize, maximize } = options;
    const waiting = this.terms.filter((term) => !term._evaluated);
    if (allowInteractive && !minimize && !maximize) await askForFaces(this.dice.filter((die) => !die._evaluated));
    for (const term of waiting) await term.evaluate(options);
    this._total = totalOf(this.terms);
    return this;
  }

  evaluateSync(options: EvaluationOptions = {}): this {
    this.#begin();
    if (!this.isDeterministic && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated.");
    }
    for (const term of this.terms.filter(({ _evaluated }) => !_evaluated)) {
      if (term instanceof DiceTerm) {
        while (term.results.length < term.number) void term.roll(options);
        term._evaluated = true;
      } else void term.evaluate(options);
    }
    this._total = totalOf(this.terms);
    return this;
  }

  #begin(): void {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated and is immutable.`);
    this._evaluated = true;
  }

  roll(options?: EvaluationOptions): Promise<this> {
    return this.evaluate(options);
  }

  reroll(options?: EvaluationOptions): Promise<this> {
    return this.clone().evaluate(options);
  }

  getTooltip(): Promise<string> {
    const faces = this.dice.flatMap((die) =>
      die.results.map(
        (result) =>
          `<li class="roll die d${die.faces}${result.active ? "" : " discarded"}">${die.getResultLabel(result)}</li>`,
      ),
    );
    return Promise.resolve(`<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`);
  }

  async render({ flavor = "", isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !isPrivate });
    const total = Math.round((this.total ?? 0) * 100) / 100;
    return `<div class="dice-roll">
      ${flavor && !isPrivate ? `<div class="dice-flavor">${escapeHTML(flavor)}</div>` : ""}
      <div class="dice-result">
        <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this._formula)}</div>
        ${isPrivate ? "" : await this.getTooltip()}
        <div class="dice-total">${isPrivate ? "?" : total}</div>
      </div>
    </div>`;
  }

  async toMessage(messageData: Data = {}, options: MessageOptions = {}): Promise<Message | Data | undefined> {
    if (options.rollMode) deprecated("The rollMode option of Roll#toMessage", 14, "messageMode");
    const mode = (GENERATION >= 14 ? options.messageMode : options.rollMode) ?? privacy.chosen();
    if (!this._evaluated) await this.evaluate({ allowInteractive: !mode.startsWith("blind") });

    const defaults = { author: host.game.user.id, content: String(this.total), sound: "sounds/dice.wav" };
    const data = { ...defaults, ...messageData, rolls: [JSON.stringify(this)] };
    privacy.apply(data, mode);
    return options.create === false ? data : host.CONFIG.ChatMessage.documentClass.create(data);
  }

  /** The roll's `data`, and anything that a subclass adds to the instance, is not kept. */
  toJSON(): RollData {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms: this.terms.map((term) => term.toJSON()),
      total: this._total,
      evaluated: this._evaluated,
    };
  }

  static get defaultImplementation(): typeof Roll {
    return host.CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map(({ formula }) => formula).join("");
  }

  static parse(formula: string, data: Data = {}): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = host.foundry.utils.getProperty(data, path);
      return typeof value === "number" || typeof value === "string" ? String(value).trim() : (missing ?? reference);
    });
  }

  static validate(formula: string): boolean {
    try {
      return !this.parse(formula).some((term) => term instanceof StringTerm);
    } catch {
      return false;
    }
  }

  static fromData(stored: object): Roll {
    const data = stored as RollData;
    const Stored = data.class === this.name ? this : host.CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Stored) throw new Error(`Unable to recreate ${data.class} instance from provided data`);
    const roll = new Stored(data.formula, {}, data.options);
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    roll._evaluated = data.evaluated;
    roll._total = data.total;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as object);
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => typeof term.total !== "string");
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < operands.length) {
      throw new Error("Roll.fromTerms needs terms that are either all evaluated or none evaluated.");
    }
    const roll = new this(this.getFormula(terms), {}, options);
    roll.terms = terms;
    roll._evaluated = evaluated > 0;
    if (roll._evaluated) roll._total = totalOf(terms);
    return roll;
  }
}
