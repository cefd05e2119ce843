import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance } from "fastify";
import { reject } from "../campaign/rejection.ts";
import type { Dice } from "../dice/port.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { explained } from "../store/data-folder.ts";
import { Store } from "../store/store.ts";
import { failure, logLine } from "./failures.ts";
import { Gate } from "./gate.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { Network } from "./network.ts";
import { addPages } from "./pages.ts";
import { addPictures } from "./pictures/add-pictures.ts";
import { Rooms } from "./rooms.ts";
import { addRoutes } from "./routes/index.ts";
import type { Services } from "./routes/route.ts";
import { wasLeftOpen } from "./routes/seats.ts";
import { addSamples } from "./samples.ts";
import { shipped } from "./shipped.ts";
import { addSockets } from "./sockets.ts";

const SWEEP_EVERY_MS = 30_000;
const UPKEEP_EVERY_MS = 15 * 60_000;

export interface ServerOptions {
  rulesets: readonly Ruleset[];
  /** The data folder. */
  data: string;
  port: number;
  /** Loopback, unless given. */
  host?: string | undefined;
  publicUrl?: URL | undefined;
  /** Signs the GM out everywhere, and makes a new link. */
  newKey?: boolean | undefined;
  /** The folder of the built web app. */
  web?: string;
  /** What Node is given to run src/pictures/worker.ts. The built one, unless given. */
  pictureWorker?: readonly string[];
  limits?: Partial<Limits>;
  /** Called for each table as it is loaded. The system's secure source, unless given. */
  dice?: () => Dice;
  log(line: string): void;
}

export interface RunningServer extends Services {
  /** With the secret in it. */
  gmLink: string;
  /** Every method and path that it answers. */
  routes: readonly string[];
  /** Resolves when all that was accepted is on disk, and the data folder is free. */
  close(): Promise<void>;
}

const SELF = ["'self'"];
const NONE = ["'none'"];

async function guard(app: FastifyInstance, { network, limits }: Services, secure: boolean): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: SELF,
        imgSrc: [...SELF, "blob:", "data:"],
        objectSrc: NONE,
        baseUri: NONE,
        formAction: SELF,
        frameAncestors: NONE,
      },
    },
    // Over plain HTTP browsers ignore these, and warn of it.
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    // With no-referrer, browsers may send our own pages' Origin as null.
    referrerPolicy: { policy: "same-origin" },
  });
  app.addHook("onRequest", async ({ headers, routeOptions }) => {
    const objection = network.objection(headers, !/^\/(api|socket)\//.test(routeOptions.url ?? ""));
    if (objection) reject("forbidden", objection);
  });
  await app.register(cookie);
  await app.register(rateLimit, { max: limits.requestsPerMinute, timeWindow: 60_000 });
}

async function serve(store: Store, options: ServerOptions): Promise<RunningServer> {
  const { rulesets, publicUrl, dice } = options;
  const onError = (error: unknown): void => options.log(logLine(error));
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const app = Fastify({ trustProxy: publicUrl ? "loopback" : false, requestTimeout: 5 * 60_000 });
  const network = new Network(app.server, options);
  const rooms = new Rooms(rulesets, { store, dice, onError });
  const services = { store, rulesets, limits, network, rooms, gate: new Gate(store, options) };
  addSamples(store, rulesets);

  const routes: string[] = [];
  app.addHook("onRoute", ({ method, url }) => {
    for (const each of [method].flat()) if (each !== "HEAD") routes.push(`${each} ${url}`);
  });
  app.setErrorHandler((error, _request, reply) => {
    const { status, body } = failure(error);
    if (status >= 500) onError(error);
    return reply.code(status).send(body);
  });
  app.setNotFoundHandler(() => reject("missing", "There is nothing at this address."));
  await app.register(websocket, {
    options: { maxPayload: limits.gmMessageBytes },
    errorHandler(error, socket) {
      // The library has already closed a socket that broke the protocol.
      if ("code" in error && String(error.code).startsWith("WS_ERR")) return;
      onError(error);
      socket.terminate();
    },
  });
  await guard(app, services, publicUrl?.protocol === "https:");
  addRoutes(app, services);
  addPictures(app, services, options.data, options.pictureWorker ?? [shipped("dist/picture-worker.js")]);
  const dropSilent = addSockets(app, services);
  await addPages(app, options.web ?? shipped("dist/web"));
  await app.ready();
  await network.listen(options.port);
  if (options.host === undefined && wasLeftOpen(store)) await network.switch(true).catch(onError);

  let upkeep = store.upkeep(Date.now()).catch(onError);
  const timers = [
    setInterval(dropSilent, SWEEP_EVERY_MS),
    setInterval(() => rooms.unloadIdle().catch(onError), SWEEP_EVERY_MS),
    setInterval(() => {
      upkeep = upkeep.then(() => store.upkeep(Date.now())).catch(onError);
    }, UPKEEP_EVERY_MS),
  ];
  return {
    ...services,
    routes,
    gmLink: `${network.origin}/#key=${services.gate.key}`,
    async close() {
      for (const timer of timers) clearInterval(timer);
      network.close();
      await app.close();
      await Promise.all([rooms.settled(), upkeep]);
      store.close();
    },
  };
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const store = await Store.open(options.data);
  try {
    return await serve(store, options);
  } catch (error) {
    store.close();
    throw error instanceof Error && "syscall" in error && error.syscall === "listen"
      ? error
      : explained(error, options.data);
  }
}
