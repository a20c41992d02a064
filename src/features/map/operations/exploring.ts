/** What the table is told of in chat: tokens that are handed out, and the party's travels. */
import type { CharacterActor } from "../../../data/actors/character.ts";
import type { Card } from "../../../data/messages/cards.ts";
import { spendStoryStep } from "../../../operations/characters/spark-and-story.ts";
import { checkCount, checkOwnCharacter } from "../../../operations/checks.ts";
import { note, type NoteDetails } from "../../../operations/jobs/note.ts";
import { assertGm } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal, refuse } from "../../../rules/refusal.ts";
import { isSecretMap, marksOn, openMarksOn } from "../data/contents.ts";
import type { MapActor } from "../data/map.ts";
import { type Mark, MOST_FOR_A_DISCOVERY } from "../rules/marks.ts";
import { type Length, routeBetween } from "../rules/route.ts";
import { checkOwnMap } from "./drawing.ts";
import { expandStep, gainStep, partyStep } from "./requests.ts";

const about = (map: MapActor): NoteDetails => ({ actor: map, forGmsOnly: isSecretMap(map) });

export async function expandMap(map: unknown): Promise<Card<"note">> {
  assertGm();
  checkOwnMap(map);
  const connected = game.users.filter(({ active }) => active).map(({ id }) => id);
  return note("mapExpanded", [expandStep(map, connected)], about(map));
}

export async function awardTokens(map: MapActor, userIds: readonly string[], count: number): Promise<Card<"note">> {
  assertGm();
  checkOwnMap(map);
  checkCount("tokens", count, 1, MOST_FOR_A_DISCOVERY);
  if (userIds.length === 0) throw new Refusal("NobodyTicked");
  const steps = userIds.map((userId) => gainStep(map, { userId, count }));
  return note("discovery", steps, about(map));
}

export async function buyToken(map: MapActor, actor: CharacterActor): Promise<Card<"note">> {
  checkOwnMap(map);
  checkOwnCharacter(actor);
  const steps = [spendStoryStep(actor, null), gainStep(map, { userId: game.user.id, count: 1 })];
  return note("tokenBought", steps, { ...about(map), actor, label: map.name });
}

export const nameOfMark = ({ label, kind }: Mark): string => label || t(`Map.kind.${kind}`);

export function lengthOfRoute({ days, isUncertain }: Length): string {
  if (days === 0) return t(isUncertain ? "Map.days.unknown" : "Map.days.underOne");
  return t(isUncertain ? "Map.days.atLeast" : "Map.days.exactly", { count: days });
}

/** The days are those of the way that the players know. */
export async function moveParty(map: MapActor, id: string): Promise<Card<"note">> {
  checkOwnMap(map);
  const point = marksOn(map).find((mark) => mark.id === id) ?? refuse("MarkGone");
  const route = map.system.scale === "region" ? routeBetween(openMarksOn(map), map.system.party, id) : undefined;
  const place = nameOfMark(point);
  const label = route ? t("Map.journey", { place, days: lengthOfRoute(route) }) : place;
  return note("partyMoved", [partyStep(map, id)], { ...about(map), label, ...(point.hidden && { forGmsOnly: true }) });
}
