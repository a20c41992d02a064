/** `3`, or `1,000` as any country writes it, as a piece of a regular expression. */
export const HEAD_COUNT = String.raw`\d{1,3}(?:[,.'’]\d{3}| 000){1,4}|\d+`;

export const headCountOf = (typed: string): number => Number(typed.replace(/\D/g, ""));
