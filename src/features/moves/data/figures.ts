/** The world's actors, as the moves engine sees them. */
import { type CharacterActor, isCharacter } from "../../../data/actors/character.ts";
import { worldDocument } from "../../../platform/documents.ts";
import { t } from "../../../platform/i18n.ts";
import { type Figure, stranger } from "../rules/figure.ts";
import { type HeroActor, isHero, isUnit, type UnitActor } from "./actors.ts";
import { ownMoves } from "./library.ts";

/** Someone who can make a move. */
export type Mover = HeroActor | CharacterActor;

/** Someone whose sheet a move can change. */
export type Participant = Mover | UnitActor;

export const isMover = (document: unknown): document is Mover => isHero(document) || isCharacter(document);

export const isParticipant = (document: unknown): document is Participant => isMover(document) || isUnit(document);

export function participantAt(uuid: string): Participant | undefined {
  const found = worldDocument(uuid);
  return isParticipant(found) ? found : undefined;
}

export function leaderOf(unit: UnitActor): Mover | undefined {
  const found = worldDocument(unit.system.leader);
  return isMover(found) ? found : undefined;
}

export const allParticipants = (): Participant[] => (game.actors.contents as unknown[]).filter(isParticipant);

export const unitsLedBy = (mover: Mover): UnitActor[] =>
  (game.actors.contents as unknown[]).filter(isUnit).filter(({ system }) => system.leader === mover.uuid);

/** Among the weapons that someone can use, a blank name is kept for fighting with none. */
export const weaponName = ({ name }: { name: string }): string => name || t("Moves.unnamedWeapon");

export function figureOf(actor: Participant): Figure {
  const { uuid: id, name, type: kind, system } = actor;
  const isPc = (isUnit(actor) ? (leaderOf(actor) ?? actor) : actor).hasPlayerOwner;
  const sheet: Figure["sheet"] = system.toObject();
  for (const weapon of Object.values(sheet.weapons ?? {})) weapon.name = weaponName(weapon);
  const isOut = !isCharacter(actor) && actor.system.health.value >= actor.system.health.max;
  return { id, name, kind, isPc, isOut, sheet, moves: ownMoves(actor) };
}

export function figureAt({ id, name }: { id: string; name: string }): Figure {
  const actor = participantAt(id);
  return actor ? figureOf(actor) : stranger(name, id || undefined);
}

/** Everyone whom this user can aim a move at: the world's linked actors, and the unlinked tokens of the active scene. */
export function possibleTargets(): Participant[] {
  const tokens = game.scenes.contents.filter(({ active }) => active).flatMap((scene) => scene.tokens.contents);
  const copies: unknown[] = tokens
    .filter(({ actorLink, hidden }) => !actorLink && (game.user.isGM || !hidden))
    .map(({ actor }) => actor);
  const listed = allParticipants().filter(
    (actor) => actor.isOwner || (isCharacter(actor) ? actor.visible || actor.hasPlayerOwner : !actor.system.hidden),
  );
  return [...listed, ...copies.filter(isParticipant)].sort((a, b) => a.name.localeCompare(b.name));
}
