/** Picks out the markup that the system shares with Foundry's own pages, styles and listeners. */
import { attributesInScript, matches, tokensInSelector, tokensInStyles, tokensInTemplate } from "./markup.ts";
import type { Text } from "./texts.ts";
import type { Use } from "./use.ts";

/** Our own names, and Font Awesome's. */
const NOT_FOUNDRYS = /^(\.|--)(gw-|fa-|grimwild-community$)/;

/** The actions that Foundry's windows and sheets carry out for themselves. */
const CORE_ACTIONS = ["tab", "close", "toggleControls", "editImage", "copyUuid", "configureSheet", "attach", "detach"];

export interface Markup {
  templates: Text[];
  styles: Text[];
  scripts: Text[];
  /** What the scripts search pages for. */
  selectors: Text[];
  /** The practice table's scripts and styles. */
  table: Text[];
}

const mentions = (texts: Text[], read: (text: string) => string[]): Use[] =>
  texts.flatMap(({ file, text }) => read(text).map((name) => ({ kind: "markup" as const, name, file })));

const tokensInTableScript = (text: string): string[] => [
  ...attributesInScript(text),
  ...matches(text, /"(\.[a-z-]+)"/g),
];

/** A token is Foundry's if the practice table gives it a meaning, or if the system looks for it and never writes it. */
export function sharedMarkup({ templates, styles, scripts, selectors, table }: Markup): Use[] {
  const meaningful = new Set([
    ...table.flatMap(({ file, text }) => (file.endsWith(".css") ? tokensInStyles(text) : tokensInTableScript(text))),
    ...CORE_ACTIONS.map((name) => `[data-action="${name}"]`),
    // The table has no use for this one, which tells the rich text editor whose text it holds.
    "[data-document-uuid]",
  ]);
  const written = [...mentions(templates, tokensInTemplate), ...mentions(scripts, attributesInScript)];
  const sought = [...mentions(styles, tokensInStyles), ...mentions(selectors, tokensInSelector)];

  const ours = new Set([
    ...mentions(templates, tokensInTemplate).map(({ name }) => name),
    ...scripts.flatMap(({ text }) => matches(text, /\.dataset, \{ (\w+)/g).map((key) => `[data-${key}]`)),
    ...[...templates, ...scripts].flatMap(({ text }) =>
      matches(text, /(?<=[" `])([a-z][\w-]*)(?=[" `])/gi).map((word) => `.${word}`),
    ),
    ...[...templates, ...styles].flatMap(({ text }) => matches(text, /(--[\w-]+):/g)),
  ]);
  return [
    ...written.filter(({ name }) => meaningful.has(name)),
    ...sought.filter(({ name }) => meaningful.has(name) || !ours.has(name)),
  ].filter(({ name }) => !NOT_FOUNDRYS.test(name));
}
