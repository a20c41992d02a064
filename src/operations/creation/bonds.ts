/** A bond stores its character's name beside their uuid, so that it still reads, and can be linked again, once they are gone. */
import { allCharacters, type CharacterActor, characterAt, isCharacter } from "../../data/actors/character.ts";
import { updatePaths } from "../../platform/documents.ts";
import { attempt } from "../../platform/notices.ts";
import { writersOf } from "../jobs/store.ts";

function bondRepairs(holder: CharacterActor, deleted?: CharacterActor): [path: string, value: string][] {
  return Object.entries(holder.system.bonds).flatMap(([id, { actor, name }]): [string, string][] => {
    if (!actor) return [];
    const friend = actor === deleted?.uuid ? deleted : characterAt(actor);
    const called = friend?.name ?? name;
    const repairs: [string, string][] = called === name ? [] : [[`system.bonds.${id}.name`, called]];
    if (friend && friend !== deleted) return repairs;
    const [namesake, another] = allCharacters().filter(
      (other) => other.name === called && ![holder, deleted].includes(other),
    );
    return namesake && !another ? [...repairs, [`system.bonds.${id}.actor`, namesake.uuid]] : repairs;
  });
}

/** Each character's writer mends that character's bonds. */
function mendBonds(deleted?: CharacterActor): void {
  for (const holder of allCharacters()) {
    const repairs = holder === deleted ? [] : bondRepairs(holder, deleted);
    if (repairs.length > 0 && writersOf({ document: holder })[0] === game.user)
      void attempt(() => updatePaths(holder, Object.fromEntries(repairs)));
  }
}

const hasLostBond = ({ system }: CharacterActor): boolean =>
  Object.values(system.bonds).some(({ actor }) => actor && !characterAt(actor));

export function keepBondsLinked(): void {
  Hooks.once("ready", () => allCharacters().some(hasLostBond) && mendBonds());
  Hooks.on("createActor", (actor) => isCharacter(actor) && mendBonds());
  Hooks.on("deleteActor", (actor) => isCharacter(actor) && mendBonds(actor));
  Hooks.on("updateActor", (actor, changes) => {
    if (isCharacter(actor) && ["name", "system.bonds"].some((path) => foundry.utils.hasProperty(changes, path)))
      mendBonds();
  });
}
