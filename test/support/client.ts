import { once } from "node:events";
import { request } from "node:http";
import { buffer } from "node:stream/consumers";
import { WebSocket } from "ws";
import type { BodyOf, ParamsOf, ReplyOf, Route } from "../../src/api/routes.ts";
import { mergedParts } from "../../src/host/changes.ts";

/** One end of a socket, which keeps all that it is sent. */
export class Screen {
  readonly socket: WebSocket;
  readonly texts: string[] = [];
  readonly closed: Promise<number>;
  #sent = 0;

  constructor(url: string, headers: Record<string, string>) {
    this.socket = new WebSocket(url, { headers });
    this.socket.on("message", (data) => this.texts.push(String(data)));
    this.socket.on("error", () => {});
    this.closed = new Promise((resolve) => this.socket.once("close", resolve));
  }

  get frames() {
    return this.texts.filter((each) => each !== "pong").map((each) => JSON.parse(each));
  }

  /** The last value that it was sent of each part. */
  get shown() {
    return this.frames.reduce(mergedParts, {});
  }

  /** Resolves with the first thing that `find` finds, and rejects if the socket closes before that. */
  async until<Found>(find: () => Found) {
    for (;;) {
      const found = find();
      if (found) return found;
      const code = await Promise.race([
        new Promise<void>((resolve) => this.socket.once("message", () => resolve())),
        this.closed,
      ]);
      if (code !== undefined && !find()) throw new Error(`The socket closed with ${code}.`);
    }
  }

  /** Sends a command, and resolves with its reply. */
  send(command: object, id = `${++this.#sent}`) {
    const before = this.texts.length;
    this.socket.send(JSON.stringify({ id, ...command }));
    const replies = () =>
      this.texts.slice(before).flatMap((each) => (each === "pong" ? [] : (JSON.parse(each).reply ?? [])));
    return this.until(() => replies().find((reply) => reply.id === id));
  }

  /** Plays a step, and rejects if it is refused. */
  async play(step: object, id: string = crypto.randomUUID()) {
    const reply = await this.send({ type: "step", step }, id);
    if (!reply.ok) throw new Error(reply.message);
  }

  /** Resolves once all that the server had sent has arrived. */
  async caughtUp() {
    this.socket.ping();
    await once(this.socket, "pong");
  }
}

/** What a browser is to the server: a jar of cookies. */
export class Browser {
  readonly origin: string;
  readonly cookies = new Map<string, string>();

  constructor(origin: string) {
    this.origin = origin;
  }

  get #headers() {
    return { cookie: [...this.cookies].map((pair) => pair.join("=")).join("; ") };
  }

  /** Any request, with whatever comes back. A string or a buffer is sent as it is. */
  async request(
    route: string,
    params: Record<string, string> = {},
    body?: unknown,
    extra: Record<string, string> = {},
  ) {
    const [method, path = ""] = route.replace(/:(\w+)/g, (_, name) => params[name] ?? "").split(" ");
    const headers = { ...this.#headers, ...(body !== undefined && { "content-type": "application/json" }), ...extra };
    const sent = request(this.origin + path, { method, headers, agent: false });
    const [response] = await once(
      sent.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body)),
      "response",
    );
    for (const cookie of response.headers["set-cookie"] ?? []) {
      const [name, value] = cookie.split(/[=;]/);
      this.cookies.set(name, value);
    }
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, text: bytes.toString() };
  }

  /** Rejects as `call` does. */
  async upload(kind: "map" | "archive", file: Buffer) {
    const response = await this.request(`POST /api/uploads/${kind}`, {}, file, {
      "content-type": "application/octet-stream",
    });
    if (response.status >= 400) throw new Error(`${response.status} ${JSON.parse(response.text).message}`);
    return JSON.parse(response.text);
  }

  /** Rejects with the status and the message, unless it succeeds. */
  async call<R extends Route>(route: R, params: Partial<ParamsOf<R>> = {}, body?: BodyOf<R>): Promise<ReplyOf<R>> {
    const response = await this.request(route, params as Record<string, string>, body);
    if (response.status >= 400) throw new Error(`${response.status} ${JSON.parse(response.text).message}`);
    return route.endsWith("/export") ? response.text : JSON.parse(response.text);
  }

  socket(path: string, headers: Record<string, string> = {}) {
    return new Screen(this.origin.replace("http", "ws") + path, { ...this.#headers, ...headers });
  }

  /** Resolves once the first frame has come. */
  async connect(path: string) {
    const screen = this.socket(path);
    await screen.until(() => screen.frames.some((frame) => frame.fresh || frame.idle));
    return screen;
  }
}
