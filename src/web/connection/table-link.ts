import { WebSocket } from "partysocket";
import type { Command, GmFrame, LogEntry, Reply, SeatFrame } from "../../host/protocol.ts";
import { withoutSquares } from "../screens/play/wording.ts";
import { toast } from "../ui/toast.ts";

const SIGNED_OUT = 4401;
const HEARTBEAT_MS = 10_000;
const PATIENCE_MS = 4000;
const LINES_SHOWN = 600;

export interface LinkState<Parts> {
  status: "connecting" | "online" | "offline" | "signed-out";
  /** Absent until the first frame, and while no scene is live. */
  table: Parts | undefined;
  log: readonly LogEntry[];
  /** Commands that have not been answered yet. */
  sending: number;
  /** Rises when the campaign's own data has changed, and should be fetched again. */
  changes: number;
}

type Frame = (GmFrame | SeatFrame) & { idle?: true; changed?: true };

/** How a frame's parts join those already held. */
export type Merge<Parts> = (held: Parts | undefined, parts: object) => Parts;

/** FNV-1a. Phones on plain HTTP have no `crypto.subtle`. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** One screen's line to a live table. It reconnects, catches up and sends again what was not answered. */
export class TableLink<Parts extends { run: number; accepted: number }> {
  readonly #socket: WebSocket;
  readonly #merge: Merge<Parts>;
  readonly #listeners = new Set<() => void>();
  readonly #unanswered = new Map<string, { text: string; reply: Promise<Reply>; resolve(reply: Reply): void }>();
  readonly #closed = new AbortController();
  #state: LinkState<Parts> = { status: "connecting", table: undefined, log: [], sending: 0, changes: 0 };
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(path: string, merge: Merge<Parts>) {
    const { signal } = this.#closed;
    this.#merge = merge;
    this.#socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}`, [], {
      minReconnectionDelay: 300,
      maxReconnectionDelay: 3000,
      maxEnqueuedMessages: 0,
    });
    this.#socket.onmessage = ({ data }) => {
      clearTimeout(this.#silence);
      this.#silence = undefined;
      if (data !== "pong") this.#receive(JSON.parse(data));
    };
    this.#socket.onclose = ({ code }) => {
      if (code === SIGNED_OUT) this.#socket.close();
      if (this.#state.status !== "signed-out") this.#update({ status: code === SIGNED_OUT ? "signed-out" : "offline" });
    };
    const heartbeat = setInterval(() => this.#checkLine(), HEARTBEAT_MS);
    signal.addEventListener("abort", () => clearInterval(heartbeat));
    document.addEventListener("visibilitychange", () => this.#checkLine(), { signal });
    window.addEventListener("online", () => this.#checkLine(), { signal });
    window.addEventListener("offline", () => this.#checkLine(), { signal });
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly snapshot = (): LinkState<Parts> => this.#state;

  /** Sends a command, shows why if it is refused, and says whether it was accepted. */
  readonly send = async (command: Command): Promise<boolean> => {
    const reply = await this.#ask(command);
    if (!reply.ok) toast(withoutSquares(reply.message), { tone: "bad" });
    return reply.ok;
  };

  /** Why each step would be refused, or null. With no answer, nothing is known against any. */
  readonly whyNot = async (steps: unknown[]): Promise<(string | null)[]> => {
    const reply = await this.#ask({ type: "why", steps });
    return (reply.ok && reply.why) || [];
  };

  close(): void {
    this.#closed.abort();
    clearTimeout(this.#silence);
    this.#socket.close();
  }

  #ask(command: Command): Promise<Reply> {
    const { table, status } = this.#state;
    if (!table || status !== "online") {
      return Promise.resolve({
        id: "",
        ok: false,
        reason: "offline",
        message: "Not connected to the table. Try again in a moment.",
      });
    }
    const id = `${command.type}-${table.accepted}-${fingerprint(JSON.stringify(command))}`;
    const earlier = this.#unanswered.get(id);
    if (earlier) return earlier.reply;
    const text = JSON.stringify({ ...command, id, run: table.run });
    let resolve: (reply: Reply) => void = () => {};
    const reply = new Promise<Reply>((settle) => {
      resolve = settle;
    });
    this.#unanswered.set(id, { text, reply, resolve });
    this.#socket.send(text);
    if (command.type !== "why") this.#update({});
    return reply;
  }

  /** A phone that slept can hold a socket that looks open and is dead. */
  #checkLine(): void {
    if (this.#state.status !== "online" || this.#silence !== undefined) return;
    this.#socket.send("ping");
    this.#silence = setTimeout(() => {
      this.#silence = undefined;
      this.#update({ status: "offline" });
      this.#socket.reconnect();
    }, PATIENCE_MS);
  }

  #receive({ fresh, idle, changed, log, reply, notice, ...parts }: Frame): void {
    const held = fresh || idle ? { table: undefined, log: [] } : this.#state;
    const kept = log
      ? [...held.log.slice(0, Math.max(0, held.log.length - log.drop)), ...log.add].slice(-LINES_SHOWN)
      : held.log;
    const answered = reply && this.#unanswered.get(reply.id);
    if (reply) this.#unanswered.delete(reply.id);
    this.#update({
      status: "online",
      table: Object.keys(parts).length > 0 ? this.#merge(held.table, parts) : held.table,
      log: kept,
      changes: this.#state.changes + (changed || fresh || idle ? 1 : 0),
    });
    if (reply) answered?.resolve(reply);
    if (notice) toast(withoutSquares(notice));
    if (log?.drop) toast("The GM took that back.");
    if (fresh) for (const { text } of this.#unanswered.values()) this.#socket.send(text);
    if (idle) this.#giveUp();
  }

  #giveUp(): void {
    for (const [id, { resolve }] of this.#unanswered)
      resolve({ id, ok: false, reason: "stale", message: "The scene has ended." });
    this.#unanswered.clear();
    this.#update({});
  }

  #update(changes: Partial<LinkState<Parts>>): void {
    const sending = [...this.#unanswered.keys()].filter((id) => !id.startsWith("why-")).length;
    this.#state = { ...this.#state, ...changes, sending };
    for (const listener of this.#listeners) listener();
  }
}
