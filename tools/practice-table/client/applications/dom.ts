type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, never markup, and a false or absent attribute is left out. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

/** Builds an element around markup that is already trusted. */
export function fromMarkup(tag: keyof HTMLElementTagNameMap, attributes: Attributes, markup: string): HTMLElement {
  return Object.assign(element(tag, attributes), { innerHTML: markup });
}

export function icon(classes: string): HTMLElement {
  return element("i", { class: classes, "aria-hidden": "true" });
}

export function button(action: string, label: string, iconClasses?: string): HTMLButtonElement {
  return element("button", { type: "button", "data-action": action }, iconClasses && icon(iconClasses), label);
}

export function iconButton(action: string, label: string, iconClasses: string, classes = ""): HTMLButtonElement {
  const attributes = { type: "button", class: `icon ${classes}`.trim(), "data-action": action };
  return element("button", { ...attributes, "aria-label": label, "data-tooltip": "" }, icon(iconClasses));
}

export function select(attributes: Attributes, choices: Record<string, string>, chosen?: string): HTMLSelectElement {
  const options = Object.entries(choices).map(([value, label]) =>
    element("option", { value, selected: value === chosen }, label),
  );
  return element("select", attributes, ...options);
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return element("label", { class: "form-group" }, element("span", {}, label), control);
}

/** The nearest match around an event's target, which may belong to another window's document. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return (event.target as Partial<HTMLElement> | null)?.closest?.<HTMLElement>(selector) ?? null;
}
