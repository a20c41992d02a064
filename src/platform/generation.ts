/** Every difference between Foundry v13 and v14. The community types describe v13, so v14's members are declared here. */

type Application = foundry.applications.api.ApplicationV2.Any;

declare const _del: unknown;
declare const _replace: (value: unknown) => unknown;

interface V14ChatMessage {
  applyMode(data: object, mode: string): unknown;
}
interface V14Application {
  parent?: V14Application | null;
  renderChild(child: Application, options: object): Promise<unknown>;
}
interface CoreSettings {
  get(namespace: "core", key: "rollMode" | "messageMode"): string;
}

const isV14 = (): boolean => game.release.generation >= 14;

/** The part of an update that deletes the key at a dotted path. */
export function deletion(path: string): Record<string, unknown> {
  if (isV14()) return { [path]: _del };
  return { [path.replace(/[^.]+$/, "-=$&")]: null };
}

/** The part of an update that replaces the object at a dotted path, where Foundry would merge it. */
export function replacement(path: string, value: unknown): Record<string, unknown> {
  if (isV14()) return { [path]: _replace(value) };
  return { [path.replace(/[^.]+$/, "==$&")]: value };
}

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;
export type PrivacyMode = keyof typeof V13_MODES;

/** Who may see a message. */
export interface Privacy {
  whisper: string[];
  blind: boolean;
}

/** The privacy of a mode, or of the mode that this user has chosen under the chat log. */
export function privacyOf(mode?: PrivacyMode): Privacy {
  const settings = game.settings as unknown as CoreSettings;
  const data: Privacy = { whisper: [], blind: false };
  if (isV14()) {
    const chosen = mode ?? settings.get("core", "messageMode");
    (ChatMessage as unknown as V14ChatMessage).applyMode(data, chosen === "ic" ? "public" : chosen);
  } else {
    const chosen = mode ? V13_MODES[mode] : settings.get("core", "rollMode");
    ChatMessage.applyRollMode(data, chosen as ChatMessage.PassableRollMode);
  }
  return { whisper: data.whisper, blind: data.blind };
}

/** What was typed into the chat box. v13 hands over plain text; v14 hands over HTML, except when called from code. */
export function typedText(input: string): string {
  if (!/^\s*<p[\s>]/i.test(input)) return input.trim();
  const spaced = input.replace(/<br\s*\/?>|<\/p>/gi, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent.trim();
}

/** To the right of its opener, as far as the screen allows, so that neither hides the other. */
function positionBeside(window: Application, from: Application): { left: number } {
  const { width } = window.options.position;
  const screenWidth = from.element.ownerDocument.documentElement.clientWidth;
  const rightmost = screenWidth - (typeof width === "number" ? width : 0);
  return { left: Math.max(0, Math.min(from.element.getBoundingClientRect().right, rightmost)) };
}

/** Opens a window. In v14 it opens in the same browser window as the one that it was opened from. */
export async function openWindow(window: Application, from?: Application): Promise<void> {
  const options = from?.rendered && !window.rendered ? { position: positionBeside(window, from) } : {};
  if (from && isV14()) {
    const opener = from as unknown as V14Application;
    await (opener.parent ?? opener).renderChild(window, options);
  } else await window.render({ force: true, ...options });
}

/** `<prose-mirror>`, with the members that both generations have and the types lack. Only v14 has `save`. */
export interface RichTextEditor extends HTMLElement {
  name: string;
  value: string;
  open: boolean;
  isDirty(): boolean;
}

/** `<secret-block>`, which the types only outline. */
export interface SecretBlock extends HTMLElement {
  toggleRevealed(content: string): string;
}
