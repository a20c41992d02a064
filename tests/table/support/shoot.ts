/** Long enough for dice to land and a tooltip to go. */
const SETTLING_MS = 700;

/** Saves a page, or a part of one, as a picture of the docs. */
export async function shoot(subject, name, options = {}) {
  const page = subject.page?.() ?? subject;
  await page.mouse.move(0, 0);
  await page.waitForTimeout(SETTLING_MS);
  await subject.screenshot({ path: `docs/images/${name}.png`, ...options });
}
