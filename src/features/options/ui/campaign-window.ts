import { t } from "../../../platform/i18n.ts";
import { SYSTEM_ID, templatePath } from "../../../platform/system.ts";
import { openEditionSwitch, openPathsOnOffer } from "../../../ui/editions/open.ts";
import { handlers, onFirstClick } from "../../../ui/windows/actions.ts";
import { FormWindow } from "../../../ui/windows/form-window.ts";
import { openOnce } from "../../../ui/windows/open-once.ts";
import { showSheet } from "../../../ui/windows/show-sheet.ts";
import { currentSettings } from "../data/table.ts";
import { changeSettings } from "../operations/change-settings.ts";
import { type Changes, DIALS, FLAVORS, matchAmong, presetAmong } from "../rules/flavors.ts";
import { campaignContext, choicesFor } from "./campaign-context.ts";
import css from "./campaign.scss?inline";

const WINDOW_ID = `${SYSTEM_ID}-campaign`;

/** Shows how the table plays. A GM's changes wait in it, on show, until they are applied together. */
class CampaignWindow extends FormWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    classes: ["gw-campaign"],
    window: { resizable: true },
    position: { width: 780, height: 700 },
    actions: handlers<CampaignWindow>({
      discard(window) {
        window.#pending = {};
        return window.render();
      },
      switchEdition: onFirstClick((window) => openEditionSwitch(window)),
      paths: onFirstClick((window) => openPathsOnOffer(window)),
      read: onFirstClick(async (_, { uuid = "" }) =>
        showSheet((await fromUuid<Item.Implementation>(uuid)) ?? { sheet: null }),
      ),
    }),
  };

  static override PARTS = { form: { template: templatePath("options/campaign"), scrollable: [".gw-settings"] } };

  protected override readonly styles = [css];
  protected override readonly followsTable = true;
  #pending: Changes = {};

  protected override async _prepareContext(): Promise<object> {
    return { rootId: this.id, ...(await campaignContext(this.#pending)) };
  }

  protected override _onChangeForm(_: unknown, event: Event): void {
    Object.assign(this.#pending, this.#changeBy(event.target as HTMLInputElement));
    void this.render();
  }

  #changeBy({ name, value, checked, dataset: { rule } }: HTMLInputElement): Changes {
    if (name === "flavor") return presetAmong(FLAVORS, value);
    if (name === "scale" || name === "lethality") return value ? presetAmong(DIALS[name], value) : {};
    if (!rule) return { [name]: choicesFor(name)?.find((choice) => String(choice) === value) ?? checked };
    const others = { ...currentSettings(), ...this.#pending }.otherRules
      .split(" ")
      .filter((key) => key && key !== rule);
    return { otherRules: [...others, ...(checked ? [rule] : [])].sort().join(" ") };
  }

  protected override confirm(): Promise<unknown> {
    const [was, is] = [{}, this.#pending].map((changes) => matchAmong(FLAVORS, { ...currentSettings(), ...changes }));
    return changeSettings(this.#pending, is && is !== was ? t(`Flavor.${is}.name`) : "");
  }
}

export const showCampaign = (): Promise<void> => openOnce(WINDOW_ID, () => new CampaignWindow(t("Campaign.title")));
