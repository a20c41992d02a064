/** A monster that is in play hands its place on the board to its tokens, and a token whose pools are empty is defeated. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { isInPlay, isOwnCopy, standIns } from "../../data/board.ts";
import { hasDice, isChallenge, isOvercome, partsOf } from "../../data/items/challenge.ts";
import { isInActiveScene, type Token, tokensOf } from "../../data/tokens.ts";
import { attempt } from "../../platform/notices.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { isLeadingTab } from "../../platform/relay/leading-tab.ts";
import { isOn } from "../../platform/settings.ts";
import { changeParts } from "../gm/parts.ts";

const following = new KeyedQueue();

function follow(key: string, task: () => Promise<unknown>): void {
  if (game.user.isActiveGM && isLeadingTab()) void attempt(() => following.run(key, task));
}

const idsInPlay = (actor: Actor.Implementation): (string | null)[] =>
  partsOf(actor).flatMap((part) => (isInPlay(part) ? part.id : []));

const putInPlay = (actor: Actor.Implementation, ids: (string | null)[]): Promise<void> =>
  changeParts(actor, ({ id }) => ({ "system.inPlay": ids.includes(id) }));

/** The monster leaves play first, since a token stores only what differs from it. A newcomer joins the others of its kind. */
async function handOver(token: Token, isNew: boolean): Promise<void> {
  const monster = token.baseActor;
  if (!monster || !token.parent?.tokens.has(token.id ?? "")) return;
  const copies = standIns(monster).filter(
    (copy) => copy instanceof Actor && copy !== monster,
  ) as Actor.Implementation[];
  const inPlay = new Map(copies.map((copy) => [copy, idsInPlay(copy)]));
  if (isNew && token.actor && inPlay.get(token.actor)?.length === 0)
    inPlay.set(token.actor, [...inPlay.values()].flat());
  if (idsInPlay(monster).length > 0) await putInPlay(monster, []);
  for (const [copy, ids] of inPlay) if (ids.length > idsInPlay(copy).length) await putInPlay(copy, ids);
}

function followToken(token: Token, isNew: boolean): void {
  if (isOwnCopy(token) && isInActiveScene(token)) follow(token.actorId ?? "", () => handOver(token, isNew));
}

async function markDefeat(monster: Actor.Implementation): Promise<void> {
  const counted = partsOf(monster).filter(
    (part) => (hasDice(part) || part.system.heads.max > 0) && part.system.kind === "task",
  );
  const active = counted.length > 0 && counted.every(isOvercome);
  const { DEFEATED } = CONFIG.specialStatusEffects;
  if (monster.statuses.has(DEFEATED) !== active) await monster.toggleStatusEffect(DEFEATED, { active, overlay: true });
}

export function followMonsterTokens(): void {
  Hooks.on("createToken", (token) => followToken(token, true));
  Hooks.on("updateScene", (scene, { active }) => {
    if (active) for (const token of scene.tokens) followToken(token, false);
  });
  Hooks.on("updateItem", (part, changes) => {
    const monster: unknown = part.parent;
    const isCounted = ["pool", "heads"].some((key) => foundry.utils.hasProperty(changes, `system.${key}`));
    if (!isCounted || !isChallenge(part) || !isOpposition(monster, "monster") || !isOn("statusIcons")) return;
    const isOnMap = monster.token !== null || tokensOf(monster).some(({ actorLink }) => actorLink);
    if (isOnMap) follow(monster.uuid, () => markDefeat(monster));
  });
}
