import type { CharacterActor } from "../../data/actors/character.ts";

export const windowId = (kind: "builder" | "level", { uuid }: CharacterActor): string =>
  `gw-${kind}-${uuid.replaceAll(".", "-")}`;
