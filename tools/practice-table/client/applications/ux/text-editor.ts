import { Roll } from "../../dice/roll.ts";
import { session } from "../../session.ts";
import { element, fromMarkup, icon } from "../dom.ts";
import { wrapSecrets } from "./secret-block.ts";
import { host, type Data, type Doc } from "../host.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: Data;
  relativeTo?: Doc;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: EnrichOptions) => Promise<Node | null> | Node | null;
  onRender?: (element: HTMLElement) => void;
}

const CONTENT_LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?\]?)\]\](?:\{([^}]+)\})?/gi;
const ROLL_COMMAND = /^\/(r|roll|gmr|gmroll|br|broll|blindroll|sr|selfroll|pr|publicroll)\s$/i;

/** Wraps a custom enricher's element, and calls its `onRender` each time that it enters a page. */
class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    host.CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}
customElements.define("enriched-content", HTMLEnrichedContentElement);

async function replaceText(
  root: HTMLElement,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => Promise<Node | null>,
): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);

  for (const text of texts) {
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match);
      if (!replacement) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid = "", label]: RegExpExecArray): Promise<Node> {
  const target = await host.fromUuid(uuid).catch(() => null);
  if (!target) return element("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = { "data-link": "", "data-uuid": target.uuid, "data-id": target.id, "data-type": target.documentName };
  const attributes = { class: "content-link", draggable: "true", ...data };
  return element("a", attributes, icon("fa-solid fa-file-lines"), label ?? target.name);
}

/** Core takes its own roll commands, whatever follows them. */
async function inlineRoll([, command, source = "", label]: RegExpExecArray, rollData?: Data): Promise<Node | null> {
  const die = icon("fa-solid fa-dice-d20");
  const [formula = "", flavor] = source.split("#").map((part) => part.trim());
  if (command) {
    if (!ROLL_COMMAND.test(command)) return null;
    const data = { "data-mode": command.slice(1, -1), "data-formula": formula, "data-flavor": flavor ?? label };
    return element("a", { class: "inline-roll roll", ...data }, die, label ?? formula);
  }
  if (!Roll.validate(formula)) return null;
  const { total = 0 } = await Roll.create(formula, rollData).evaluate({ allowInteractive: false });
  const attributes = { class: "inline-roll inline-result", "data-tooltip-text": formula };
  return element("a", attributes, die, label ? `${label}: ${total}` : String(total));
}

async function customContent(config: Enricher, match: RegExpExecArray, options: EnrichOptions): Promise<Node | null> {
  const content = await config.enricher(match, options);
  if (!content || !config.id || !config.onRender) return content;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", config.id);
  wrapper.append(content);
  return wrapper;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- It is a class of static members in Foundry.
export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Not a sanitiser. It returns a string, so listeners that an enricher adds are lost. */
  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true } = options;
    const root = fromMarkup("div", {}, content ?? "");
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (secrets) wrapSecrets(root);
    const core = async (): Promise<void> => {
      if (documents) await replaceText(root, CONTENT_LINK, contentLink);
      if (rolls) await replaceText(root, INLINE_ROLL, (match) => inlineRoll(match, options.rollData));
    };
    const packages = async (): Promise<void> => {
      for (const config of custom ? host.CONFIG.TextEditor.enrichers : []) {
        await replaceText(root, config.pattern, (match) => customContent(config, match, options));
      }
    };
    for (const enrich of session.assumptions.coreEnrichesFirst ? [core, packages] : [packages, core]) await enrich();
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Data {
    try {
      return JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data;
    } catch {
      return {};
    }
  }
}
