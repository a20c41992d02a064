import { challengeName } from "../../data/board.ts";
import { type ChallengeItem, isChallenge } from "../../data/items/challenge.ts";
import type { NoteTopic } from "../../data/messages/card-data.ts";
import type { Card } from "../../data/messages/cards.ts";
import { isSecret } from "../../data/secrets.ts";
import type { GameDocument } from "../../platform/documents.ts";
import { privacyOf } from "../../platform/generation.ts";
import { type Part, perform } from "./job.ts";
import { type Link, privacyFor } from "./post.ts";
import type { Step } from "./request.ts";

export interface NoteDetails {
  actor?: Actor.Implementation | undefined;
  label?: string | undefined;
  link?: Link | undefined;
  forGmsOnly?: boolean;
  about?: GameDocument | undefined;
  parts?: readonly Part[] | undefined;
}

/** Every browser is sent a message's speaker, so a secret foe leaves the signing to the GM. */
const signatureOf = (foe: ChallengeItem): string => (isSecret(foe) ? game.user.name : challengeName(foe));

/** Does the steps and says so in a line of chat. A note has no dice, so the user's roll mode does not hide it. */
export function note(topic: NoteTopic, steps: Step[], details: NoteDetails = {}): Promise<Card<"note">> {
  const { actor, label = "", link, forGmsOnly, about, parts } = details;
  const privacy = link ? privacyFor(link) : privacyOf("public");
  const system = { topic, label, about: about?.uuid ?? "" };
  const signedBy = topic === "move" && isChallenge(about) ? signatureOf(about) : undefined;
  return perform(steps, { type: "note", system, actor, link, privacy, forGmsOnly, about, signedBy }, { parts });
}
