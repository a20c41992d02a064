import { host } from "../applications/host.ts";
import { Die, NumericTerm, OperatorTerm, StringTerm, type RollTerm, type TermOptions } from "./terms.ts";

const TOKEN = /\s*(?:([-+*/%])|([^\s\-+*/%()[\]{},]+)(?:\[([^[\]]*)\])?)\s*/y;
/** An optional count, "d", a number or one letter for the faces, and then anything at all as modifiers. */
const DIE = /^(\d+)?d(\d+|[a-z])(.*)$/i;
const MODIFIER = /[a-z]+[^a-z]*/gi;

function readOperand(text: string, options: TermOptions): RollTerm {
  if (/^\d+(\.\d+)?$/.test(text)) return new NumericTerm({ number: Number(text), options });
  const [, count = "1", faces, rest = ""] = DIE.exec(text) ?? [];
  if (faces === undefined) return new StringTerm({ term: text, options });

  const data = { number: Number(count), modifiers: [...(rest.match(MODIFIER) ?? [])], options };
  if (/\d/.test(faces)) return new (host.CONFIG.Dice.terms.d ?? Die)({ ...data, faces: Number(faces) });
  const Term = host.CONFIG.Dice.terms[faces.toLowerCase()];
  if (!Term) throw new Error(`DiceTerm denomination ${faces} is not registered in CONFIG.Dice.terms.`);
  return new Term(data);
}

/** Reads dice and numbers joined by arithmetic. Brackets, pools and functions are beyond the practice table. */
export function parseFormula(formula: string): RollTerm[] {
  const terms: RollTerm[] = [];
  const token = new RegExp(TOKEN);
  const source = formula.trim();
  const unreadable = new Error(`The practice table cannot read the formula "${formula}".`);
  let wantsOperand = true;

  while (token.lastIndex < source.length) {
    const [, operator, operand, flavor] = token.exec(source) ?? [];
    if (operator && (!wantsOperand || "+-".includes(operator))) terms.push(new OperatorTerm({ operator }));
    else if (operand && wantsOperand) terms.push(readOperand(operand, flavor ? { flavor } : {}));
    else throw unreadable;
    wantsOperand = Boolean(operator);
  }
  if (wantsOperand && terms.length > 0) throw unreadable;
  return terms;
}

/** The value of evaluated terms, with multiplication and division before addition. */
export function totalOf(terms: RollTerm[]): number {
  const addends: number[] = [];
  let sign = 1;
  let product: string | undefined;

  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      else if (term.operator !== "+") product = term.operator;
      continue;
    }
    const value = sign * Number(term.total);
    const left = product ? (addends.pop() ?? 0) : 0;
    if (product === "*") addends.push(left * value);
    else if (product === "/") addends.push(left / value);
    else if (product === "%") addends.push(left % value);
    else addends.push(value);
    sign = 1;
    product = undefined;
  }
  return addends.reduce((sum, value) => sum + value, 0);
}
