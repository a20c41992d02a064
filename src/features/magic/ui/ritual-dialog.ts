import { type ChallengeItem, isChallenge } from "../../../data/items/challenge.ts";
import { actingCharacter } from "../../../data/tokens.ts";
import { worldDocument } from "../../../platform/documents.ts";
import { openWindow } from "../../../platform/generation.ts";
import { t } from "../../../platform/i18n.ts";
import { templatePath } from "../../../platform/system.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { pickFromCrucible } from "../../../ui/dialogs/crucible-picker.ts";
import { splitLines } from "../../../ui/sheets/lines.ts";
import { handlers, onFirstClick } from "../../../ui/windows/actions.ts";
import { ask, confirmWith } from "../../../ui/windows/ask.ts";
import type { FormValues } from "../../../ui/windows/form-values.ts";
import { FormWindow, type Opener } from "../../../ui/windows/form-window.ts";
import { ritualOf } from "../data/ritual.ts";
import { proposeRitual, secureAnchors } from "../operations/rituals.ts";

const ANCHORS_CRUCIBLE = "ritual-anchors";
const USUAL_DICE = 6;

export interface RitualStart {
  name?: string;
  source?: string;
  /** The caster. A player's own character is the default. */
  actor?: Actor.Implementation | undefined;
}

class RitualDialog extends FormWindow {
  static override DEFAULT_OPTIONS = {
    actions: handlers<RitualDialog>({
      ideas: onFirstClick(async (dialog) => {
        const words = await pickFromCrucible(ANCHORS_CRUCIBLE, dialog);
        const box = dialog.rendered ? dialog.element.querySelector("textarea") : null;
        if (words && box) box.value = [...splitLines(box.value), ...words].join("\n");
      }),
    }),
  };

  static override PARTS = { form: { template: templatePath("magic/ritual") } };

  constructor(private readonly start: RitualStart) {
    super(t("Ritual.begin"));
  }

  protected override _prepareContext(): Promise<object> {
    const { name, source } = this.start;
    const confirm = t(game.user.isGM ? "Ritual.start" : "Ritual.propose");
    return Promise.resolve({ name, source, dice: USUAL_DICE, confirm });
  }

  protected override confirm(values: FormValues): Promise<unknown> {
    const [name, source, anchors] = [values.text("name"), values.text("source"), splitLines(values.text("anchors"))];
    const actor = this.start.actor ?? (game.user.isGM ? undefined : actingCharacter());
    return proposeRitual({ name, source, anchors, dice: values.number("dice") }, actor);
  }
}

export const openRitualDialog = (start: RitualStart = {}, from?: Opener): Promise<void> =>
  openWindow(new RitualDialog(start), from);

function openAnchorsDialog(invocation: ChallengeItem, from?: Opener): Promise<void> {
  const { source, anchors } = ritualOf(invocation);
  const options = anchors.map(({ id, text, secured }) => ({ value: id, label: text, ticked: secured }));
  return ask(
    {
      title: invocation.name,
      hint: t("Ritual.sourceIs", { source }),
      fields: [{ type: "ticks", name: "secured", label: t("Ritual.securedAnchors"), options }],
      buttons: confirmWith(t(invocation.isOwner ? "Ritual.save" : "Ritual.close")),
      async answer(values) {
        const ticked = values.list("secured");
        const changed = anchors.filter(({ id, secured }) => secured !== ticked.includes(id));
        if (changed.length > 0)
          await secureAnchors(invocation, Object.fromEntries(changed.map(({ id, secured }) => [id, !secured])));
      },
    },
    from,
  );
}

/** `@Ritual[Item.id]` shows a ritual's anchors. Any other text begins a ritual of that name. */
export function followRitualLink(text: string): Promise<void> {
  if (!/^Item\.\w{16}$/.test(text)) return openRitualDialog({ name: text });
  const invocation = worldDocument(text);
  if (!isChallenge(invocation)) throw new Refusal("Deleted");
  return openAnchorsDialog(invocation);
}
