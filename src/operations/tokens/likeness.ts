/** A name or a picture that is changed in one place reaches the tokens and parts that still had the old one. */
import { isOpposition } from "../../data/actors/opposition.ts";
import { isChallenge, partsOf } from "../../data/items/challenge.ts";
import { type Token, tokensOf } from "../../data/tokens.ts";
import { type GameDocument, updatePaths } from "../../platform/documents.ts";
import { watchOwnEdits } from "../own-edits.ts";

interface Likeness {
  name: string;
  img: string | null;
}

/** Foundry can add a number to each token, as in "Ogre (2)". */
function tokenChanges(
  { name, texture }: Pick<Token, "name" | "texture">,
  was: Likeness,
  now: Likeness,
): Record<string, unknown> {
  const rest = name.startsWith(was.name) ? name.slice(was.name.length) : undefined;
  const isNamesake = name === "" || (rest !== undefined && /^( \(?\d+\)?)?$/.test(rest));
  const hasOldPicture = texture.src === was.img || texture.src === CONST.DEFAULT_TOKEN;
  return {
    ...(now.name !== was.name && isNamesake && { name: now.name + (rest ?? "") }),
    ...(now.img !== was.img && hasOldPicture && { "texture.src": now.img }),
  };
}

async function passOn(actor: Actor.Implementation, was: Likeness): Promise<void> {
  const tokens = actor.token ? [actor.token] : actor.pack ? [] : tokensOf(actor);
  for (const token of tokens.filter(({ isOwner }) => isOwner)) {
    // A token that has been renamed through its own sheet takes that name, whatever it had.
    const changes = tokenChanges(
      token,
      actor.token && was.name !== actor.name ? { ...was, name: token.name } : was,
      actor,
    );
    if (Object.keys(changes).length > 0) await updatePaths(token, changes);
  }
  const parts = isOpposition(actor) ? partsOf(actor) : [];
  const updates = parts.flatMap(({ id, name, img }) => {
    const changes = {
      ...(name === was.name && name !== actor.name && { name: actor.name }),
      ...(img === was.img && img !== actor.img && { img: actor.img }),
    };
    return Object.keys(changes).length > 0 ? { _id: id, ...changes } : [];
  });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}

function followLikeness(document: GameDocument, changes: object): (() => unknown) | undefined {
  const was: Likeness = { name: document.name, img: document.img };
  const { name = was.name, img = was.img } = changes as Partial<Likeness>;
  if (name === was.name && img === was.img) return undefined;

  if (document instanceof Actor) {
    const { getProperty, setProperty } = foundry.utils;
    const prototype = document.token ? {} : tokenChanges(document.prototypeToken, was, { name, img });
    for (const [key, value] of Object.entries(prototype))
      if (getProperty(changes, `prototypeToken.${key}`) === undefined)
        setProperty(changes, `prototypeToken.${key}`, value);
    return () => passOn(document, was);
  }
  // A monster of one part is known by one name.
  const { parent } = document;
  const isWhole = isChallenge(document) && isOpposition(parent, "monster") && partsOf(parent).length === 1;
  return isWhole && name !== was.name && name !== parent.name ? () => updatePaths(parent, { name }) : undefined;
}

export const keepLikenesses = (): void => watchOwnEdits(followLikeness);
