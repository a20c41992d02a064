/**
 * Carries a request to the user who must apply it. The sender knocks first, and hands the request only to the one tab
 * that answers in time. So a second tab never sees it, and nor does a frozen one that wakes up later.
 */
import { Refusal } from "../../rules/refusal.ts";
import { randomId } from "../ids.ts";
import { broadcast, listen, nextPacket, openChannel, type Reply } from "./channel.ts";
import { contestLead, isLeadingTab, takeLead } from "./leading-tab.ts";

export type RequestHandler = (body: unknown, sender: User) => Promise<unknown>;

const FOLLOWER_WAIT_MS = 2000;
const ANSWER_TIMEOUT_MS = 4000;
const REPLY_TIMEOUT_MS = 10_000;

const thisTab = Math.random().toString(36).slice(2);
let handle: RequestHandler = () => Promise.reject(new Refusal("NotReady"));

export function startRelay(handler: RequestHandler): void {
  handle = handler;
  openChannel();
  contestLead();
  listen((packet, senderId) => {
    const sender = game.users.get(senderId);
    if (packet.kind === "knock" && packet.user === game.user.id) void answerKnock(packet.id);
    if (packet.kind === "request" && packet.tab === thisTab && sender) {
      void replyTo(packet.body, sender).then((reply) => broadcast({ kind: "reply", id: packet.id, reply }));
    }
  });
}

async function answerKnock(id: string): Promise<void> {
  if (!isLeadingTab()) {
    if (await nextPacket({ kind: "answer", id, from: game.user.id }, FOLLOWER_WAIT_MS)) return;
    takeLead();
  }
  broadcast({ kind: "answer", id, tab: thisTab });
}

async function replyTo(body: unknown, sender: User): Promise<Reply> {
  try {
    return { result: await handle(body, sender) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.code, values: error.values };
    console.error(error);
    return { refusal: "Failed", values: { reason: String(error) } };
  }
}

/** Gives the user's result, throws their refusal, or gives nothing if they do not respond. */
export async function deliverTo(user: User.Stored, body: unknown): Promise<{ result: unknown } | undefined> {
  if (user.id === game.user.id && isLeadingTab()) return { result: await handle(body, game.user) };

  const id = randomId();
  const answering = nextPacket({ kind: "answer", id, from: user.id }, ANSWER_TIMEOUT_MS);
  broadcast({ kind: "knock", id, user: user.id });
  const answer = await answering;
  if (!answer) return undefined;

  const replying = nextPacket({ kind: "reply", id, from: user.id }, REPLY_TIMEOUT_MS);
  broadcast({ kind: "request", id, tab: answer.tab, body });
  const reply = (await replying)?.reply;
  if (reply && "refusal" in reply) throw new Refusal(reply.refusal, reply.values);
  return reply;
}
