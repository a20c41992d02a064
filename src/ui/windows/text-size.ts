const USUAL_TEXT_SIZE = 16;

export const textGrowth = (): number =>
  Math.max(1, parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TEXT_SIZE);

/** A window's size is written for text of the usual size. It grows with a user's larger text, as far as the screen allows. */
export function sizedForText<Options extends { position: { width?: unknown; height?: unknown } }>(
  options: Options,
): Options {
  const grown = (length: unknown, room: number): unknown =>
    typeof length === "number" ? Math.min(length * textGrowth(), room) : length;
  const { width, height } = options.position;
  return {
    ...options,
    position: { ...options.position, width: grown(width, innerWidth), height: grown(height, innerHeight) },
  };
}
