/** Each of these runs in the page, is given a window or a card, and lists what is wrong with it. */

/** Whatever is off the screen, cut off, scrolling sideways, squeezed or on top of something else. */
export function layoutFaults(frame) {
  const page = frame.ownerDocument;
  const styleOf = (element) => page.defaultView.getComputedStyle(element);
  const root = frame.querySelector(".window-content, .gw-thread") ?? frame;
  const nameOf = (element) =>
    `<${element.localName} ${element.className}> ${(element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, " ").slice(0, 30)}`;
  const faults = new Set();
  const SLACK = 1.5;

  const outer = frame.getBoundingClientRect();
  const { clientWidth, clientHeight } = page.documentElement;
  const isOff =
    outer.left < 0 || outer.top < 0 || outer.right > clientWidth + SLACK || outer.bottom > clientHeight + SLACK;
  if (isOff && !frame.matches(".gw-message")) faults.add("is partly off the screen");

  // A control hides the form's own property of its name, such as the `style` by which a window is placed.
  for (const { name } of frame.matches("form") ? frame.querySelectorAll("input, select, textarea, button") : [])
    if (name !== "name" && name in HTMLFormElement.prototype) faults.add(`a control is named "${name}"`);

  const shown = [root, ...root.querySelectorAll("*")].filter(
    (element) =>
      element.checkVisibility({ opacityProperty: true }) && !element.closest("prose-mirror, select *, [aria-hidden]"),
  );
  const isField = (element) => element.matches("input, select, textarea");
  const clips = (element) => styleOf(element).overflowY !== "visible";
  for (const element of shown) {
    const { fontSize, overflowY } = styleOf(element);
    const em = parseFloat(fontSize);
    const leastEms = Math.min(3.5, 1.5 + (element.selectedOptions?.[0]?.text.length ?? Infinity) / 2);
    if (element.matches("[type=text], select, textarea") && element.offsetWidth < leastEms * em)
      faults.add(`${nameOf(element)} is too narrow to use`);
    if (isField(element) || !clips(element)) continue;
    if (element.scrollWidth > element.clientWidth + SLACK) faults.add(`${nameOf(element)} overflows sideways`);
    if (element.scrollHeight <= element.clientHeight + SLACK) continue;
    if (overflowY === "hidden") faults.add(`${nameOf(element)} is cut off`);
    else if (element.clientHeight < 3 * em) faults.add(`${nameOf(element)} is too low to scroll in`);
  }

  /** What is drawn: controls, pictures and lines of text. A line counts by its middle, since fonts' boxes overlap. */
  const marks = shown
    .filter((element) => isField(element) || element.matches("button, img, [role=img]"))
    .map((element) => ({ element, box: element.getBoundingClientRect() }));
  const range = page.createRange();
  for (const element of shown.filter((each) => !isField(each))) {
    const isFolded = element.matches("details:not([open])");
    for (const node of [...element.childNodes].filter(
      (child) => child.nodeType === 3 && child.data.trim() && !isFolded,
    )) {
      range.selectNode(node);
      for (const { x, y, width, height } of range.getClientRects())
        marks.push({ element, isText: true, box: new DOMRect(x, y + height / 4, width, height / 2) });
      for (const { 0: word, index } of node.data.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1)
          faults.add(`"${word}" is broken across lines in <${element.localName} ${element.className}>`);
      }
    }
  }

  const isFramed = (element) =>
    element === frame || ["Left", "Right"].every((side) => parseFloat(styleOf(element)[`border${side}Width`]) > 0);
  for (const mark of marks) {
    const { left, right } = mark.box;
    let { top, bottom } = mark.box;
    for (
      let around = mark.isText ? mark.element : mark.element.parentElement;
      frame.contains(around);
      around = around.parentElement
    ) {
      const limit = around.getBoundingClientRect();
      if (clips(around)) [top, bottom] = [Math.max(top, limit.top), Math.min(bottom, limit.bottom)];
      const isOut =
        left < limit.left - SLACK ||
        right > limit.right + SLACK ||
        top < limit.top - SLACK ||
        bottom > limit.bottom + SLACK;
      if (isOut && top < bottom && isFramed(around))
        faults.add(`${nameOf(mark.element)} spills out of ${nameOf(around)}`);
    }
    mark.seen = { left, right, top, bottom };
  }
  for (const [at, one] of marks.entries()) {
    for (const other of marks.slice(at + 1)) {
      const across = Math.min(one.seen.right, other.seen.right) - Math.max(one.seen.left, other.seen.left);
      const down = Math.min(one.seen.bottom, other.seen.bottom) - Math.max(one.seen.top, other.seen.top);
      const isNested = one.element.contains(other.element) || other.element.contains(one.element);
      if (across > SLACK && down > SLACK && !isNested)
        faults.add(`${nameOf(one.element)} overlaps ${nameOf(other.element)}`);
    }
  }
  return [...faults];
}

/** Text under 4.5:1 and icons under 3:1. This covers what axe leaves undecided: icons, and whatever is scrolled away. */
export function contrastFaults(frame) {
  const styleOf = (element) => frame.ownerDocument.defaultView.getComputedStyle(element);
  const luminance = (colour) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)
      .map((value) => (value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const background = (element) => {
    const colour = styleOf(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? background(element.parentElement) : colour;
  };
  const hasText = (element) =>
    element.matches("input, select, textarea") ||
    [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return [
    ...(frame.querySelector(".window-content") ?? frame).querySelectorAll(":not([type=checkbox], [type=radio])"),
  ].flatMap((element) => {
    const needed = hasText(element) ? 4.5 : element.matches("i.fa-solid") ? 3 : 0;
    if (needed === 0) return [];
    const [dark, light] = [styleOf(element).color, background(element)].map(luminance).sort((a, b) => a - b);
    const ratio = (light + 0.05) / (dark + 0.05);
    return ratio < needed ? `contrast of ${ratio.toFixed(1)}: ${element.outerHTML.slice(0, 120)}` : [];
  });
}

/** Whatever is animated, or would be on a change. */
export function movingParts(frame) {
  const styleOf = (element) => frame.ownerDocument.defaultView.getComputedStyle(element);
  return [...(frame.querySelector(".window-content") ?? frame).querySelectorAll(":not(prose-mirror *)")]
    .filter(
      (element) => styleOf(element).animationName !== "none" || parseFloat(styleOf(element).transitionDuration) > 0,
    )
    .map((element) => `moves: ${element.outerHTML.slice(0, 120)}`);
}

/** Needs axe on the page. `options` can narrow it, from all of WCAG 2.2 AA. */
export async function axeFaults(elements, options) {
  const runOnly = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
  // axe maps the whole page at each run, and an evening's log is most of it. So that waits outside, unless it is asked about.
  const log = document.querySelector("#chat .chat-log");
  const place = document.createComment("");
  if (!elements.some((element) => log.contains(element))) log.replaceWith(place);
  const { violations } = await axe
    .run(elements, { runOnly, resultTypes: ["violations"], preload: false, ...options })
    .finally(() => place.replaceWith(log));
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(
      ({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary.replace(/\s+/g, " ").slice(0, 240)}`,
    ),
  );
}
