/** What a card shows to one viewer. Each kind of card builds one of these, and one template draws them all. */
import type { Outcome } from "../../rules/dice/outcome.ts";

export interface Button {
  label: string;
  /** What a screen reader says, where the label is clear only beside its neighbours. */
  fullLabel?: string;
  /** One of our own strings, never a user's: Foundry shows a tooltip as HTML. */
  tooltip?: string;
  /** With an icon, the label becomes the tooltip. */
  icon?: string;
  isSuggested?: boolean;
  /** How likely the roll that it makes is to succeed, where its neighbours make other rolls. */
  chance?: string | undefined;
  /** A name within the label, which is set apart from the words around it. */
  subject?: string;
  /** Makes it a tick box. The card is drawn again after each press. */
  isTicked?: boolean;
  /** It is one of the GM's impact moves, and has their colour. */
  isMenace?: boolean;
  /** It moves into its prompt's folded rows when the card has too many controls. */
  isSpare?: boolean;
  /** A tool that stays in sight on the newest step. The others wait behind More. */
  isAtHand?: boolean;
  /** Is given the text in its row's box. */
  press(text: string, event: MouseEvent): unknown;
}

export interface Row {
  label?: string;
  /** The label of a text box. The row's buttons show once something is typed in it. */
  box?: string;
  /** It is one press further, behind its prompt's `foldLabel`. */
  isFolded?: boolean;
  /** How the roll that its buttons make would go. */
  odds?: OddsView | undefined;
  buttons: Button[];
}

export interface Prompt {
  heading?: string;
  hint?: string;
  foldLabel?: string;
  isFolded?: boolean;
  /** The question that it answers. A feature's prompt goes before one of the core's for the same, and folds it. */
  slot?: string;
  /** The table waits for this user to answer it, and their bar shows these words until they have. */
  waitsAs?: string | undefined;
  rows: Row[];
}

export interface OddsView {
  /** The dice and thorns, or what stops the roll. */
  total: string;
  /** The chance of a messy or better. */
  percent?: number;
  success?: string;
  chances: { outcome: Outcome; icon: string; label: string; percent: string }[];
}

export interface DieView {
  face: number;
  isThorn: boolean;
  /** `decides`, `cuts`, `raises`, `drops`, or blank. */
  role: string;
  description: string;
}

export interface DiceGroup {
  caption: string;
  tooltip?: string;
  dice: DieView[];
}

export interface OutcomeView {
  /** An `Outcome`, or a result of another ruleset. */
  key: string;
  icon: string;
  word: string;
  meaning: string;
  cut?: string;
}

export interface RosterEntry {
  name: string;
  status: string;
  outcome?: Outcome;
  icon?: string;
}

export interface CardView {
  title: string;
  /** The user's own words. */
  label?: string;
  /** Of the talent, foe or item that it is about. Without one, a card shows its character's. */
  picture?: string | null | undefined;
  /** Enriched HTML from a document's rich text, which the server has cleaned. */
  prose?: string;
  tags?: string[];
  dice?: DiceGroup[];
  outcome?: OutcomeView | undefined;
  /** The result of a split roll's second action. */
  second?: OutcomeView | undefined;
  headline?: string | undefined;
  roster?: RosterEntry[];
  lines?: string[];
  /** These follow the lines that tell what the card changed. */
  closingLines?: string[];
  /** Whether the table waits on it. Unless this is given, it does while a prompt waits or suggests something. */
  isWaiting?: boolean | undefined;
  prompts?: Prompt[];
  tools?: Button[];
}

export const promptOf = (buttons: Button[], details: Omit<Prompt, "rows"> = {}): Prompt[] =>
  buttons.length > 0 ? [{ ...details, rows: [{ buttons }] }] : [];
