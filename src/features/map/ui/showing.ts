/** Puts a map's marks into the words and the terrain that they are drawn with. */
import { t } from "../../../platform/i18n.ts";
import type { MapActor } from "../data/map.ts";
import { isPointKind, KINDS_ON, type Mark, type Terrain, TERRAINS } from "../rules/marks.ts";
import { paperFor } from "../rules/paper.ts";
import { freeCorner } from "./ink/frame.ts";
import type { Shown } from "./ink/layers.ts";
import type { Picture } from "./ink/picture.ts";

/** By the label's last word that names any, so that Frozen River and Hollow Hills each draw themselves. */
function terrainNamedBy(label: string): Terrain {
  const named = TERRAINS.flatMap((terrain) =>
    terrain === "plain" ? [] : { terrain, words: t(`Map.terrainWords.${terrain}`).split(" ") },
  );
  const found = label
    .toLocaleLowerCase()
    .split(/\P{L}+/u)
    .flatMap((word) => named.find(({ words }) => words.includes(word))?.terrain ?? []);
  return found.at(-1) ?? "plain";
}

export function terrainOf({ kind, terrain, label }: Mark): Mark["terrain"] {
  return kind === "area" || kind === "barrier" ? terrain || terrainNamedBy(label) : terrain;
}

/** A building's label is in capitals if it is major, and in lower case if not. */
function labelOf({ kind, size, label }: Mark): string {
  if (kind !== "building") return label;
  return size === "major" ? label.toLocaleUpperCase() : label.toLocaleLowerCase();
}

export const tagsOf = ({ room, reality, hidden }: Mark): string[] =>
  [room && t(`Map.room.${room}`), reality && t(`Map.reality.${reality}`), hidden ? t("Map.secret") : ""].filter(
    Boolean,
  );

const shownAs = new WeakMap<Mark, Shown>();

function shown(mark: Mark): Shown {
  const known = shownAs.get(mark);
  if (known) return known;
  const caption = tagsOf(mark).join(" · ").toLocaleUpperCase();
  const fresh = { ...mark, label: labelOf(mark), terrain: terrainOf(mark), caption };
  shownAs.set(mark, fresh);
  return fresh;
}

export function pictureOf(map: MapActor, marks: readonly Mark[], prefix: string): Picture {
  const paper = paperFor(marks);
  const used = new Set(marks.flatMap(({ kind, notches }) => [kind, ...notches.map((notch) => notch.kind)]));
  const keyed = KINDS_ON[map.system.scale].filter(
    (kind) => used.has(kind) && !["area", "barrier", "outline"].includes(kind),
  );
  const taken = marks.flatMap(({ kind, spots }) => (kind === "area" ? [] : spots));
  return {
    marks: marks.map(shown),
    party: marks.find(({ id, kind }) => id === map.system.party && isPointKind(kind)),
    frame: {
      ...{ paper, prefix, title: map.name, north: t("Map.north"), compass: freeCorner(paper, taken) },
      key: keyed.map((kind) => ({ kind, label: t(`Map.kind.${kind}`) })),
    },
  };
}
