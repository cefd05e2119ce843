import type { WebSocket } from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { SignedOutCode } from "../api/values.ts";
import { looseField } from "../engine/schema/tidy.ts";
import type { Reply } from "../host/protocol.ts";
import type { Limits } from "./limits.ts";
import type { Pass, Room, Visitor } from "./room.ts";
import type { Services } from "./routes/route.ts";

const SIGNED_OUT: SignedOutCode = 4401;
const TOO_MUCH = 1008;
const TOO_LARGE = 1009;
const FRAMING_BYTES = 1024;
const CLOSING_MS = 2000;

type Params = { campaign: string; member?: string };

function close(socket: WebSocket, code: number): void {
  socket.close(code);
  setTimeout(() => socket.terminate(), CLOSING_MS).unref();
}

/** Returns what is left of a bucket of tokens once one more has been taken. It can run into debt. */
function bucket({ messagesPerSecond, messagesAtOnce }: Limits): () => number {
  let tokens = messagesAtOnce;
  let last = performance.now();
  return () => {
    const now = performance.now();
    tokens = Math.min(messagesAtOnce, tokens + ((now - last) / 1000) * messagesPerSecond) - 1;
    last = now;
    return tokens;
  };
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `ws` has one limit for every socket, and would gather a message as large as the GM's from anyone before we saw it. */
function limitMessages(socket: WebSocket, { socket: wire }: FastifyRequest, bytes: number): void {
  let handled = wire.bytesRead;
  socket.on("message", () => {
    handled = wire.bytesRead;
  });
  wire.on("data", () => {
    if (wire.bytesRead - handled <= bytes + FRAMING_BYTES) return;
    socket.pause();
    close(socket, TOO_LARGE);
  });
}

function serve(socket: WebSocket, room: Room, pass: Pass, limits: Limits): void {
  const visitor: Visitor = {
    pass,
    send(frame) {
      // It will be sent everything afresh when it comes back.
      if (socket.bufferedAmount > limits.unreadBytes) socket.terminate();
      else socket.send(frame);
    },
    signOut: () => close(socket, SIGNED_OUT),
  };
  const decline = (message: unknown, reason: string, words: string): void => {
    const id = looseField(message, "id");
    const reply: Reply = { id: typeof id === "string" ? id.slice(0, 64) : "", ok: false, reason, message: words };
    visitor.send(JSON.stringify({ reply }));
  };
  const take = bucket(limits);
  const isFlooding = (tokens: number): boolean => tokens < -limits.messagesAtOnce;
  socket.on("ping", () => isFlooding(take()) && socket.terminate());
  socket.on("message", (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    const tokens = take();
    if (isFlooding(tokens)) return close(socket, TOO_MUCH);
    if (pass.as !== "gm" && data.length > limits.guestMessageBytes) return close(socket, TOO_LARGE);
    const text = data.toString();
    if (text === "ping") return visitor.send("pong");
    const message = parsed(text);
    if (tokens < 0) decline(message, "too-fast", "That was too much at once. Wait a moment, and try again.");
    else if (!room.receive(visitor, message)) decline(message, "idle", "No scene is being played here.");
  });
  socket.on("close", () => room.leave(visitor));
  room.enter(visitor);
}

/** Returns a function to call now and then, which drops each socket that has not answered since the last call. */
export function addSockets(app: FastifyInstance, { gate, store, rooms, limits }: Services): () => void {
  const silent = new WeakSet<WebSocket>();
  const passes: Record<string, (request: FastifyRequest, params: Params) => Pass | false | undefined> = {
    "/socket/gm/:campaign": (request, { campaign }) =>
      gate.isGm(request) && store.campaigns.seating(campaign) && { as: "gm" },
    "/socket/seat/:campaign/:member": (request, { campaign, member = "" }) => {
      const player = gate.player(request, campaign, store.campaigns.seating(campaign));
      return player?.members.includes(member) && { as: "seat", player: player.id, member };
    },
    "/socket/display/:campaign": (request, { campaign }) => {
      const seating = store.campaigns.seating(campaign);
      return seating && gate.isDisplay(request, campaign, seating) && { as: "display", code: seating.displayCode };
    },
  };
  for (const [path, passOf] of Object.entries(passes)) {
    // A browser cannot read the status of a refused handshake, so it is let in to be told the close code.
    app.get<{ Params: Params }>(path, { websocket: true }, (socket, request) => {
      const pass = passOf(request, request.params) || undefined;
      if (pass?.as !== "gm") limitMessages(socket, request, limits.guestMessageBytes);
      if (!pass) return close(socket, SIGNED_OUT);
      const room = rooms.get(request.params.campaign);
      if (room.sharing(pass) >= limits.socketsEach) return close(socket, TOO_MUCH);
      socket.on("pong", () => silent.delete(socket));
      serve(socket, room, pass, limits);
    });
  }
  return () => {
    for (const socket of app.websocketServer.clients) {
      if (silent.has(socket)) socket.terminate();
      else socket.ping();
      silent.add(socket);
    }
  };
}
