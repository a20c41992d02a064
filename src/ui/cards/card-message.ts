import { cardById } from "../../data/messages/cards.ts";
import { drawCard } from "./drawing.ts";

/** Leaves the frame, and the masking of private rolls, to Foundry, and draws the card inside. */
export class CardMessage<out Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const card = cardById(this.id ?? "");
    if (card?.isContentVisible) await drawCard(card, element);
    return element;
  }
}
