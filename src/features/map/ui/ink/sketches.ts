/** Small pictures of trees, hills and buildings. Each stands on its foot, and hides what was drawn behind it. */
import { between, curveThrough, type Trace } from "../../rules/geometry.ts";
import type { Spot } from "../../rules/marks.ts";
import { COLOURS, dot, type Hand, ring, wash } from "./pen.ts";

export type Sketch = (hand: Hand, foot: Spot, size: number) => string;

/** Turns pairs of numbers, across and up from the foot, into a trace. */
const around =
  ([x, y]: Spot, size: number) =>
  (...pairs: number[]): Trace =>
    pairs.flatMap((across, at): Spot[] => (at % 2 ? [] : [[x + across * size, y - (pairs[at + 1] ?? 0) * size]]));

const closed = (trace: Trace): Trace => [...trace, ...trace.slice(0, 1)];

const solid = (hand: Hand, trace: Trace, colour: string, width = 1.5): string =>
  wash(trace, colour) + hand.stroke(closed(trace), width);

export const oak: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const [lobes, turn] = [Math.round(hand.within(5, 7)), hand.within(0, 6)];
  const [middle = foot] = at(0, 17);
  const crown = ring(middle, 30, (angle) => size * (9 + 2.6 * Math.abs(Math.sin((angle * lobes) / 2 + turn))), 1.6);
  return [
    hand.stroke(at(-3, -0.5, 9, -0.5), 1.3, COLOURS.sepia),
    hand.stroke(at(0, 9, 0.5, 0), 2.8),
    wash(crown, hand.within(0, 1) < 0.2 ? COLOURS.ochre : COLOURS.leaf),
    hand.stroke(crown, 1.6),
    hand.stroke(at(2, 11, 5.5, 12.5, 7, 16), 1.1),
    hand.stroke(at(0, 15, 2.5, 16, 3.5, 18.5), 0.9),
  ].join("");
};

export const pine: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const boughs = at(
    0,
    33,
    5,
    22,
    2.5,
    22.5,
    8,
    13,
    4.5,
    13.5,
    10.5,
    5,
    -10.5,
    5,
    -4.5,
    13.5,
    -8,
    13,
    -2.5,
    22.5,
    -5,
    22,
  );
  return [
    hand.stroke(at(0, 6, 0, -1), 2.6),
    solid(hand, boughs, COLOURS.pine),
    hand.stroke(at(2, 11, 5, 7), 1),
    hand.stroke(at(1, 19, 3, 15.5), 1),
  ].join("");
};

export const mountain: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const [lean, high] = [hand.within(-5, 5), hand.within(42, 56)];
  const shaky = (trace: Trace): Trace => trace.map((spot, place) => (place ? hand.near(spot, 2 * size) : spot));
  const left = shaky(at(lean, high, lean - 9, high * 0.76, -15, high * 0.64, -24, high * 0.3, -39, 0));
  const right = shaky(at(lean, high, lean + 10, high * 0.7, 17, high * 0.64, 26, high * 0.27, 40, 0));
  const ridge = shaky(at(lean, high, lean - 2, high * 0.7, lean + 4, high * 0.5, -2, high * 0.27, 6, -2));
  const along = (trace: Trace, share: number): Spot => {
    const place = share * (trace.length - 1);
    return between(trace[Math.floor(place)] ?? foot, trace[Math.ceil(place)] ?? foot, place % 1);
  };
  const hatching = [0.2, 0.32, 0.44, 0.56, 0.68, 0.8].map((share) => {
    const start = along(ridge, share);
    return hand.stroke([start, between(start, along(right, share + 0.17), hand.within(0.55, 0.85))], 1);
  });
  return [
    wash([...left.toReversed(), ...right], COLOURS.paper),
    wash([...ridge.toReversed(), ...right], COLOURS.shade, 0.75),
    ...hatching,
    hand.stroke(left, 2.1),
    hand.stroke(right, 2.8),
    hand.stroke(ridge, 1.5),
    hand.stroke(at(-14, high * 0.36, -19, high * 0.14), 0.9),
  ].join("");
};

export const hill: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const high = hand.within(12, 18);
  const brow = curveThrough(at(-27, 0, -15, high * 0.65, -2, high, 13, high * 0.7, 27, 0));
  const hatching = [5, 10, 15].map((across) => at(across, high * (0.95 - across / 38), across - 2.5, 2.5));
  return [
    wash(brow, "#e6d2a0"),
    hand.stroke(brow, 2),
    ...hatching.map((line) => hand.stroke(line, 0.9, COLOURS.sepia)),
  ].join("");
};

export const reeds: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const blades = [-2, -1, 0, 1, 2].map((place) => {
    const high = hand.within(10, 16) - Math.abs(place) * 2.5;
    return hand.stroke(at(place * 2, 0, place * 2.8, high * 0.6, place * 4.6, high), 1.3, "#4a4a28");
  });
  return [
    ...blades,
    hand.within(0, 1) < 0.4 ? hand.stroke(at(0, 12, 0.3, 19), 3.2, COLOURS.sepia) : "",
    hand.stroke(at(-13, -1, 12, -1), 1.1, COLOURS.deep),
    hand.stroke(at(-5, -5, hand.within(5, 16), -5), 0.9, COLOURS.deep),
  ].join("");
};

export const waves: Sketch = (hand, foot, size) =>
  hand.stroke(
    around(foot, size)(-14, 3, -10.5, 0.3, -7, 0.3, -4, 4, -1, 0.3, 3, 0.3, 6, 4, 9, 0.6, 13, 0.6),
    1.3,
    COLOURS.deep,
  );

export const boulder: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const stone = at(-11, 0, -8, 9, 0, 13, 8, 8, 11, 0).map((spot) => hand.near(spot, 1.5 * size));
  return solid(hand, stone, COLOURS.stone) + hand.stroke(at(1, 11, 3, 6, 2, 1), 1);
};

export const house: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  return [
    solid(hand, at(-3, 0, -3, 10, 13, 10, 13, 0), COLOURS.stone, 1.3),
    solid(hand, at(-8, 19, 9, 19, 15, 9.5, -2, 9.5), COLOURS.roof, 1.4),
    solid(hand, at(-14, 0, -14, 10, -8, 19, -2, 10, -2, 0), COLOURS.paper, 1.4),
    hand.stroke(at(-8, 0, -8, 7), 3.2 * size),
    ...at(3, 5, 8.5, 5).map((window) => dot(window, 1.2 * size)),
  ].join("");
};

export const tower: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  return [
    solid(hand, at(-6.5, 0, -5.5, 27, 5.5, 27, 6.5, 0), COLOURS.paper),
    wash(at(2, 1, 2, 26, 5, 26, 6, 1), COLOURS.shade, 0.7),
    solid(hand, at(-8.5, 26, 0, 42, 8.5, 26), COLOURS.roof),
    hand.stroke(at(0, 41, 0, 50), 1.2),
    wash(at(0, 50, 9, 47.5, 0, 45), COLOURS.red),
    hand.stroke(at(-1, 22, -1, 16), 2.4),
  ].join("");
};

export const ruin: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const walls = at(-17, 0, -16, 33, -11, 33, -11, 29, -6, 31, -3, 24, 1, 25, 3, 16, 9, 17, 11, 10, 17, 9, 18, 0);
  const courses = [at(-15, 22, -9, 22), at(-5, 18, 0, 18), at(5, 10, 10, 10), at(8, 5, 15, 5)];
  return [
    solid(hand, walls, COLOURS.stone, 1.7),
    wash(at(-10, 0, -10, 8, -8.5, 11.5, -6, 13, -3.5, 11.5, -2, 8, -2, 0), COLOURS.ink),
    ...courses.map((course) => hand.stroke(course, 1)),
    hand.stroke(at(-24, -0.5, 26, -0.5), 1.4),
  ].join("");
};

export const stones: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const slabs = [
    at(-11, 0, -10, 20, -4, 20, -3.5, 0),
    at(4, 0, 4.5, 20, 10.5, 20, 12, 0),
    at(-14, 19, -13, 26, 13, 27, 14, 20),
    at(-22, 0, -23, 11, -18, 14, -16, 0),
    at(17, 0, 19, 10, 23, 8, 23, 0),
  ];
  return slabs.map((slab) => solid(hand, slab, COLOURS.stone)).join("") + hand.stroke(at(-27, -0.5, 28, -0.5), 1.4);
};

export const skull: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const bone = at(-5, 3, -5.5, 8, -10, 11, -11, 18, -7.5, 24, 0, 26.5, 7.5, 24, 11, 18, 10, 11, 5.5, 8, 5, 3);
  return [
    hand.stroke(at(-18, 1, 18, 21), 2.6),
    hand.stroke(at(18, 1, -18, 21), 2.6),
    solid(hand, bone, COLOURS.paper, 1.8),
    ...at(-4.4, 15.5, 4.4, 15.5).map((eye) => dot(eye, 2.9 * size)),
    wash(at(0, 12.5, 1.6, 9, -1.6, 9), COLOURS.ink),
    ...[-1.8, 1.8].map((across) => hand.stroke(at(across, 7, across, 3), 1)),
  ].join("");
};

export const deadTree: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const limbs = [
    at(0, 11, -8, 17, -10, 25, -16, 28),
    at(1, 16, 8, 21, 10, 29, 15, 31),
    at(-8, 17, -16, 18),
    at(8, 21, 16, 20),
    at(0, 23, -4, 30),
  ];
  return [
    wash(at(-6, 0, -2.4, 5, -2, 17, 2, 34, 1.8, 17, 2.8, 5, 7, 0), COLOURS.ink),
    ...limbs.map((limb, place) => hand.stroke(limb, place < 2 ? 2.7 : 1.6)),
    hand.stroke(at(17, 39, 21, 40, 23, 37, 26, 41, 30, 41), 1.4),
    hand.stroke(at(-14, -0.5, 15, -0.5), 1.4),
  ].join("");
};

export const banner: Sketch = (hand, foot, size) => {
  const at = around(foot, size);
  const cloth = at(0, 50, -9, 52, -19, 48, -34, 50, -26, 41, -34, 32, -19, 31, -9, 35, 0, 33);
  return [
    solid(hand, cloth, COLOURS.red, 1.6),
    ...at(-13, 42).map((badge) => dot(badge, 3 * size, COLOURS.paper)),
    hand.stroke(at(0, 55, 0, 0), 2.8),
    ...at(0, 56).map((knob) => dot(knob, 2.6 * size)),
  ].join("");
};
