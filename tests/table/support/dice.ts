/**
 * Makes the next dice that this page rolls show these faces, in order. From then on, a die with no face left for it
 * fails the test, and so does a face that is never rolled. A reload forgets the script.
 */
export async function scriptDice(page, faces) {
  await page.evaluate((added) => {
    const script = (globalThis.scriptedFaces ??= []);
    script.push(...added);
    foundry.dice.terms.DiceTerm.prototype.randomFace = function () {
      const face = script.shift();
      if (face >= 1 && face <= this.faces) return face;
      const error = new Error(
        face === undefined ? `An unscripted d${this.faces} was rolled` : `A d${this.faces} has no ${face}`,
      );
      console.error(error);
      throw error;
    };
  }, faces);
}

/** Takes back the scripted faces that have not been rolled, so that a test can show that they were not. */
export function takeUnrolledDice(page) {
  return page.evaluate(() => globalThis.scriptedFaces?.splice(0) ?? []);
}
