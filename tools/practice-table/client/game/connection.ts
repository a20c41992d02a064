import { io } from "socket.io-client";
import type { Reply, Requests } from "../../shared/protocol.ts";
import { session } from "../session.ts";

/** This page's one connection, which is also `game.socket`. */
export const socket = io({
  path: `${session.routePrefix}/socket.io`,
  transports: ["websocket"],
  auth: { userId: session.userId },
});

/**
 * Asks the server for something. The answer is handed to `receive` at once, before any later message from the server
 * is handled, so that writes take effect in the server's order.
 */
export function request<Name extends keyof Requests, Result = Requests[Name][1]>(
  name: Name,
  argument: Requests[Name][0],
  receive = (result: Requests[Name][1]) => result as Result,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    socket.emit<string>(name, argument, (reply: Reply<Requests[Name][1]>) => {
      try {
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(receive(reply.result));
      } catch (error) {
        reject(new Error(`The answer to "${name}" could not be applied: ${String(error)}`, { cause: error }));
      }
    });
  });
}
