import type { NoteTopic } from "../../data/messages/card-data.ts";
import type { Card } from "../../data/messages/cards.ts";
import { privacyOf } from "../../platform/generation.ts";
import { claim } from "./basic-requests.ts";
import { perform } from "./job.ts";
import { type Link, privacyFor } from "./post.ts";
import type { Step } from "./request.ts";

export interface NoteDetails {
  actor?: Actor.Implementation | undefined;
  label?: string | undefined;
  link?: Link | undefined;
  created?: string[];
  forGmsOnly?: boolean;
}

/** Does the steps and says so in a line of chat. A note has no dice, so the user's roll mode does not hide it. */
export function note(topic: NoteTopic, steps: Step[], details: NoteDetails = {}): Promise<Card<"note">> {
  const { actor, label = "", link, created = [], forGmsOnly } = details;
  const privacy = link ? privacyFor(link) : privacyOf("public");
  return perform(steps, { type: "note", system: { topic, label, created }, actor, link, privacy, forGmsOnly });
}

/** Answers a question that a card puts about one character. Their step goes first, so rival answers collide there. */
export function answerFor(
  topic: NoteTopic,
  steps: Step[],
  details: NoteDetails & { link: Link },
): Promise<Card<"note">> {
  const address = details.actor?.uuid;
  if (!address) return note(topic, steps, details);
  const first = steps.find((step) => step.address === address) ?? claim(address, null);
  return note(topic, [first, ...steps.filter((step) => step !== first)], details);
}
