/** The game has no turn order, so one of Foundry's combats is only a list of who is there. */

const TURN_CONTROLS =
  '[data-action="rollAll"], [data-action="rollNPC"], [data-action="rollInitiative"], [data-action="previousTurn"], [data-action="nextTurn"]';

class TurnlessCombat<Type extends Combat.SubType = Combat.SubType> extends foundry.documents.Combat<Type> {
  override rollInitiative(): Promise<this> {
    return Promise.resolve(this);
  }
}

export function registerCombat(): void {
  CONFIG.Combat.documentClass = TurnlessCombat;
  Hooks.on("preUpdateCombat", (_, changes) => {
    if (typeof changes.turn === "number") changes.turn = null;
  });
  Hooks.on("renderCombatTracker", (_, element) => {
    for (const control of element.querySelectorAll(TURN_CONTROLS)) control.remove();
  });
}
