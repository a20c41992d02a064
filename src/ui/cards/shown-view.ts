import type { Card } from "../../data/messages/cards.ts";
import { mayBeShown } from "../../operations/show-item.ts";
import { enrich } from "../../platform/html.ts";
import { t } from "../../platform/i18n.ts";
import type { CardView } from "./view.ts";

/** An item's text as it is now, if whoever posted the card may read it. */
export async function shownView({ system, author }: Card<"note">): Promise<CardView> {
  const item: unknown = await fromUuid(system.about).catch(() => undefined);
  const heading = { title: system.label || t("Note.shown.title"), label: "" };
  if (!mayBeShown(item) || !author || !(item.pack ?? item.testUserPermission(author, "OBSERVER")))
    return { ...heading, lines: [t("Note.shown.text")] };
  const description = foundry.utils.getProperty(item, "system.description");
  return {
    ...heading,
    picture: item.img,
    prose: await enrich(typeof description === "string" ? description : "", item),
  };
}
