/** Keeps a character's harm and their token's status icons in step, whichever of the two is changed. */
import { type CharacterActor, isCharacter } from "../../data/actors/character.ts";
import { updatePaths } from "../../platform/documents.ts";
import { fullKey } from "../../platform/i18n.ts";
import { KeyedQueue } from "../../platform/queue.ts";
import { attempt } from "../../platform/notices.ts";
import { isOn } from "../../platform/settings.ts";
import { type Harm, HARMS } from "../../rules/character/stats.ts";

const ICONS: Record<Harm, string> = {
  bloodied: "icons/svg/blood.svg",
  rattled: "icons/svg/terror.svg",
  desperate: "icons/svg/degen.svg",
  dropped: "icons/svg/unconscious.svg",
};

/** Foundry's own statuses that its vision and combat code look for. */
const CORE_STATUSES = ["dead", "blind", "invisible"];

const following = new KeyedQueue();

/** Only the tab that made a change follows it up. "Before" hooks run in that tab alone, and note it here. */
const pendingHarm = new Map<string, number>();
const pendingIcons = new Set<string>();

/** The actors whose icons this tab is setting from their harm, so that the icon is not then copied back. */
const showing = new Set<string>();

export function registerStatusIcons(): void {
  CONFIG.statusEffects = [
    ...HARMS.map((harm) => ({ id: harm, name: fullKey(`Harm.${harm}`), img: ICONS[harm] })),
    ...CORE_STATUSES.flatMap((id) => CONFIG.statusEffects.find((status) => status.id === id) ?? []),
  ];

  Hooks.on("preUpdateActor", (actor, changes) => {
    if (!isCharacter(actor)) return;
    const isChanged = (harm: Harm): boolean =>
      foundry.utils.getProperty(changes, `system.harm.${harm}`) === !actor.system.harm[harm];
    if (HARMS.some(isChanged)) pendingHarm.set(actor.uuid, (pendingHarm.get(actor.uuid) ?? 0) + 1);
  });
  Hooks.on("updateActor", (actor, changes, _, userId) => {
    const isMine = userId === game.user.id && foundry.utils.hasProperty(changes, "system.harm");
    const pending = pendingHarm.get(actor.uuid) ?? 0;
    if (!isMine || pending === 0 || !isCharacter(actor)) return;
    pendingHarm.set(actor.uuid, pending - 1);
    follow(actor, () => showHarm(actor));
  });
  Hooks.on("preCreateActiveEffect", noteIconChange);
  Hooks.on("preDeleteActiveEffect", noteIconChange);
  Hooks.on("createActiveEffect", (effect, _, userId) => followIcon(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, _, userId) => followIcon(effect, userId));
}

function follow(actor: CharacterActor, task: () => Promise<unknown>): void {
  if (isOn("statusIcons")) void attempt(() => following.run(actor.uuid, task));
}

async function showHarm(actor: CharacterActor): Promise<void> {
  for (const harm of HARMS) {
    const active = actor.system.harm[harm];
    if (actor.statuses.has(harm) === active) continue;
    showing.add(actor.uuid);
    await actor.toggleStatusEffect(harm, { active }).finally(() => showing.delete(actor.uuid));
  }
}

const iconKeys = (effect: ActiveEffect.Implementation): [Harm, string][] =>
  HARMS.filter((harm) => effect.statuses.has(harm)).map((harm) => [harm, `${harm}:${effect.parent?.uuid ?? ""}`]);

function noteIconChange(effect: ActiveEffect.Implementation): void {
  if (showing.has(effect.parent?.uuid ?? "")) return;
  for (const [, key] of iconKeys(effect)) pendingIcons.add(key);
}

function followIcon(effect: ActiveEffect.Implementation, userId: string): void {
  const actor: unknown = effect.parent;
  if (userId !== game.user.id || !isCharacter(actor)) return;
  for (const [harm, key] of iconKeys(effect)) {
    if (pendingIcons.delete(key))
      follow(actor, () => updatePaths(actor, { [`system.harm.${harm}`]: actor.statuses.has(harm) }));
  }
}
