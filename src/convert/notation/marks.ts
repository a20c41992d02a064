/** The marks of the book and its website, and their look-alikes, as pieces of regular expressions. */

export const STAR = "[✱✲✳∗＊]";
export const CROSS = "[✗✘✕✖❌]";
export const PIP = "[●◉○◯⦿⚫⚪]";
/** Marks that start an item in any list, and so say nothing of what the item is. */
export const BULLET = "[-–—−•·◦▪‣◆\\uf0b7]";
export const BAR = "[|│｜¦∣]";
export const ARROW = "(?:→|⟶|➔|➜|->|=>)";

/** `4d`, but not the start of `4 dragons` or `4d6`. */
export const DICE = "\\d{1,12} ?d(?![\\p{L}\\d'’])";

export function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `iu${flags}`);
}

export function isInCapitals(text: string): boolean {
  return /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
}
