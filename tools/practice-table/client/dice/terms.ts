import { host } from "../applications/host.ts";
import { session } from "../session.ts";

export interface TermOptions {
  flavor?: string;
  [key: string]: unknown;
}

export interface TermData {
  class?: string;
  options?: TermOptions;
  evaluated?: boolean;
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: DieResult[];
  operator?: string;
  term?: string;
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  success?: boolean;
  count?: number;
}

export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowStrings?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: TermOptions;
  _evaluated = false;

  constructor({ options = {} }: TermData = {}) {
    this.options = options;
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic(): boolean {
    return !(this instanceof DiceTerm);
  }

  evaluate(options: EvaluationOptions = {}): this | Promise<this> {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated and is immutable.`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  _evaluate(_options: EvaluationOptions): this | Promise<this> {
    return this;
  }

  toJSON(): TermData {
    const attributes = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES;
    const values = Object.fromEntries(attributes.map((key): [string, unknown] => [key, Reflect.get(this, key)]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...values };
  }

  /** A term comes back by its constructor's name, and an unknown name silently becomes a plain die. */
  static fromData(data: TermData): RollTerm {
    const known = [NumericTerm, OperatorTerm, StringTerm, ...Object.values(host.CONFIG.Dice.terms)];
    const Term = known.find(({ name }) => name === data.class) ?? Die;
    const term = new Term(data);
    term._evaluated = data.evaluated ?? true;
    return term;
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: TermData) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;

  constructor(data: TermData) {
    super(data);
    this.operator = data.operator ?? "+";
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** Text that is neither a die nor a number, such as "4d". It parses, and fails when it is rolled. */
export class StringTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];
  term: string;

  constructor(data: TermData) {
    super(data);
    this.term = data.term ?? "";
  }

  get expression(): string {
    return this.term;
  }

  get total(): string {
    return this.term;
  }

  override _evaluate({ allowStrings = false }: EvaluationOptions): this {
    if (!allowStrings) throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
    return this;
  }
}

const MOST_DICE = 999;

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  /** Each modifier's letters, with the name of the method that applies it. */
  static MODIFIERS: Record<string, string> = {};
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: TermData = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.modifiers = data.modifiers ?? [];
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  get denomination(): string {
    return (this.constructor as typeof DiceTerm).DENOMINATION;
  }

  get expression(): string {
    const letter = (this.constructor as typeof DiceTerm).DENOMINATION;
    return `${this.number}d${letter === "d" ? this.faces : letter}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => (active ? sum + (count ?? result) : sum), 0);
  }

  override async _evaluate(options: EvaluationOptions): Promise<this> {
    if (this.number > MOST_DICE) throw new Error(`You may not evaluate a DiceTerm with more than ${MOST_DICE} dice.`);
    while (this.results.length < this.number) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  roll({ minimize, maximize }: EvaluationOptions = {}): Promise<DieResult> {
    const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
    this.results.push(result);
    return Promise.resolve(result);
  }

  mapRandomFace(randomUniform: number): number {
    return session.assumptions.lowRandomIsHighFace
      ? Math.ceil((1 - randomUniform) * this.faces)
      : Math.floor(randomUniform * this.faces) + 1;
  }

  randomFace(): number {
    return this.mapRandomFace(host.CONFIG.Dice.randomUniform());
  }

  getResultLabel({ result }: DieResult): string {
    return String(result);
  }

  /** Text that is no modifier is dropped without complaint. */
  async _evaluateModifiers(): Promise<void> {
    const methods = (this.constructor as typeof DiceTerm).MODIFIERS;
    for (const modifier of this.modifiers.splice(0)) {
      const letters = /^[a-z]+/i.exec(modifier)?.[0].toLowerCase() ?? "";
      const method: unknown = Reflect.get(this, methods[letters] ?? "");
      if (typeof method !== "function") continue;
      await Reflect.apply(method, this, [modifier]);
      this.modifiers.push(modifier);
    }
  }

  static compareResult(result: number, comparison: string, target: number): boolean {
    return (
      (comparison.includes("=") && result === target) ||
      (comparison.includes("<") && result < target) ||
      (comparison.includes(">") && result > target)
    );
  }
}

/** The test that a modifier such as "cs>=4" states, or a match with the given face where it states none. */
function testOf(modifier: string, face: number): (die: DieResult) => boolean {
  const [, comparison = "=", target = face] = /([<>=]+)?(\d+)$/.exec(modifier) ?? [];
  return ({ result }) => DiceTerm.compareResult(result, comparison, Number(target));
}

function countOf(modifier: string): number {
  return Number(/\d+/.exec(modifier)?.[0] ?? 1);
}

function ranked(results: DieResult[], highestFirst: boolean): DieResult[] {
  return results.filter(({ active }) => active).sort((a, b) => (a.result - b.result) * (highestFirst ? -1 : 1));
}

function discard(results: DieResult[]): void {
  for (const die of results) Object.assign(die, { active: false, discarded: true });
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS = {
    r: "reroll",
    x: "explode",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
    cs: "countSuccess",
  };

  override get denomination(): string {
    return `d${this.faces}`;
  }

  keep(modifier: string): void {
    discard(ranked(this.results, !/^kl/i.test(modifier)).slice(countOf(modifier)));
  }

  drop(modifier: string): void {
    discard(ranked(this.results, /^dh/i.test(modifier)).slice(0, countOf(modifier)));
  }

  countSuccess(modifier: string): void {
    const succeeds = testOf(modifier, this.faces);
    for (const die of this.results) Object.assign(die, { success: succeeds(die), count: Number(succeeds(die)) });
  }

  async reroll(modifier: string): Promise<void> {
    for (const die of this.results.filter(testOf(modifier, 1))) {
      Object.assign(die, { active: false, rerolled: true });
      await this.roll();
    }
  }

  async explode(modifier: string): Promise<void> {
    const explodes = testOf(modifier, this.faces);
    for (const die of this.results) {
      if (!die.active || !explodes(die)) continue;
      if (this.results.length > MOST_DICE) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      die.exploded = true;
      await this.roll();
    }
  }
}
