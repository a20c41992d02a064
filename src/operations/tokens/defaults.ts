/** What a new actor's token starts as, wherever its creator has not said. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { fromFeatures } from "../../feature.ts";

export interface TokenKind {
  /** What its bars can show. The first two are shown to begin with. */
  bar: string[];
  value: string[];
  /** It stands for the players, so its tokens are linked and friendly, and can see. */
  isOnPlayersSide?: boolean;
  /** There is only one of it, so its tokens are markers for the actor, and no copies. */
  isUnique?: boolean;
}

const tokenKinds = (): Record<string, TokenKind> => ({
  character: { bar: ["spark", "story"], value: ["xp"], isOnPlayersSide: true },
  monster: { bar: ["pool"], value: [] },
  encounter: { bar: ["pool"], value: [] },
  ...fromFeatures(({ tokens }) => tokens),
});

function setDefaults(actor: Actor.Implementation, data: object): void {
  const { bar = [], value = [], isOnPlayersSide, isUnique } = tokenKinds()[actor.type] ?? {};
  const isUnsaid = (key: string): boolean => !foundry.utils.hasProperty(data, `prototypeToken.${key}`);
  const { FRIENDLY } = CONST.TOKEN_DISPOSITIONS;
  const token: Record<string, unknown> = {
    ...(isOnPlayersSide && isUnsaid("actorLink") && { actorLink: true, disposition: FRIENDLY }),
    ...(isOnPlayersSide && isUnsaid("sight.enabled") && { sight: { enabled: true } }),
    // A token of an encounter or a faction is a marker for the one actor. Each of a monster's is a monster of its own.
    ...((isUnique ?? (isOpposition(actor) && actor.type !== "monster")) && { actorLink: true }),
  };
  // The manifest gives every type a character's bars.
  for (const [place, key] of (["bar1", "bar2"] as const).entries()) {
    const { attribute } = actor.prototypeToken[key];
    if (attribute && ![...bar, ...value].includes(attribute)) token[key] = { attribute: bar[place] ?? null };
  }
  if (isOpposition(actor) && "bar1" in token) token.displayBars = CONST.TOKEN_DISPLAY_MODES.OWNER;
  actor.updateSource({ prototypeToken: token });
}

export function registerTokenDefaults(): void {
  const kinds = Object.entries(tokenKinds()).map(([type, { bar, value }]) => [type, { bar, value }] as const);
  CONFIG.Actor.trackableAttributes = Object.fromEntries(kinds);
  Hooks.on("preCreateActor", setDefaults);
}
