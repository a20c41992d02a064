import { cardById, isCard } from "../../data/messages/cards.ts";
import { isForGmsOnly } from "../../operations/jobs/post.ts";
import { drawCard } from "./drawing.ts";
import { drawAhead } from "./drawn-ahead.ts";
import { summaryOf } from "./summary.ts";

function prepareToSend(card: unknown): void {
  if (!isCard(card)) return;
  if (!card.content) card.updateSource({ content: summaryOf(card) });
  // If this fails, the card is still drawn when it arrives.
  if (isCard(card, "roll")) drawAhead(card).catch(console.error);
}

/** Leaves the frame, and the masking of private rolls, to Foundry, and draws the card inside. */
export class CardMessage<out Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  protected override async _preCreate(
    ...args: Parameters<ChatMessage<Type>["_preCreate"]>
  ): Promise<boolean | undefined> {
    prepareToSend(this);
    return (await super._preCreate(...args)) ?? undefined;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const card = cardById(this.id ?? "");
    if (card?.isContentVisible) await drawCard(card, element);
    // Foundry's stand-in for a private roll would tell the players that something is hidden.
    else if (card && (isForGmsOnly(card) || (card.type === "note" && card.author?.isGM)))
      element.style.display = "none";
    return element;
  }
}
