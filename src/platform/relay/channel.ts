import type { RefusalCode } from "../../rules/refusal.ts";
import type { StringValues } from "../i18n.ts";
import { SYSTEM_ID } from "../system.ts";

export type Reply = { result: unknown } | { refusal: RefusalCode; values: StringValues };

/** Everything that goes over the system's socket. */
export type Packet =
  | { kind: "lead"; claim: number }
  | { kind: "knock"; id: string; user: string }
  | { kind: "answer"; id: string; tab: string }
  | { kind: "request"; id: string; tab: string; body: unknown }
  | { kind: "reply"; id: string; reply: Reply }
  | { kind: "whoRuns"; id: string }
  | { kind: "running"; id: string }
  | { kind: "stalled" };

type Listener = (packet: Packet, senderId: string) => void;

const CHANNEL = `system.${SYSTEM_ID}`;
const listeners = new Set<Listener>();

function deliver(packet: unknown, senderId: string): void {
  if (typeof packet !== "object" || packet === null) return;
  for (const listener of [...listeners]) listener(packet as Packet, senderId);
}

/** The sender's id is the one that the server adds. Nothing inside a packet is taken as proof of who sent it. */
export function openChannel(): void {
  game.socket.on(CHANNEL, deliver);
}

/** Reaches every connection. Foundry skips the sending one, so that is told here. */
export function broadcast(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
  queueMicrotask(() => deliver(packet, game.user.id));
}

export function listen(listener: Listener): void {
  listeners.add(listener);
}

/** The next packet of a kind that a user sends about `id`, or nothing if they leave or stay silent. */
export function nextPacket<Kind extends "answer" | "reply" | "running">(
  expected: { kind: Kind; id: string; from: string },
  timeoutMs: number,
): Promise<Extract<Packet, { kind: Kind }> | undefined> {
  return new Promise((resolve) => {
    const finish = (packet?: Packet): void => {
      clearTimeout(timer);
      listeners.delete(listener);
      Hooks.off("userConnected", hook);
      resolve(packet as Extract<Packet, { kind: Kind }> | undefined);
    };
    const listener: Listener = (packet, senderId) => {
      const isAbout = "id" in packet && packet.id === expected.id;
      if (isAbout && packet.kind === expected.kind && senderId === expected.from) finish(packet);
    };
    const timer = setTimeout(() => finish(), timeoutMs);
    const hook = Hooks.on("userConnected", (user, connected) => {
      if (user.id === expected.from && !connected) finish();
    });
    listeners.add(listener);
  });
}
