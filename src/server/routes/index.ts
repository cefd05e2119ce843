import { errorCodes, type FastifyInstance, type FastifyRequest } from "fastify";
import type { Route } from "../../api/routes.ts";
import { rejectFaults } from "../../campaign/rejection.ts";
import { LIMITS } from "../../engine/limits.ts";
import { hasTooManyValues } from "../../formats/json-marks.ts";
import { campaignRoutes } from "./campaigns.ts";
import { guestRoutes } from "./guests.ts";
import { partyRoutes } from "./party.ts";
import type { Call, Handlers, Services } from "./route.ts";
import { sceneRoutes } from "./scenes.ts";
import { seatRoutes } from "./seats.ts";
import { trapRoutes } from "./traps.ts";

const HANDLERS: Handlers = {
  ...guestRoutes,
  ...campaignRoutes,
  ...partyRoutes,
  ...sceneRoutes,
  ...seatRoutes,
  ...trapRoutes,
};

const GUEST_BODY_BYTES = 1024;

const unfit = ([field]: readonly PropertyKey[]): string =>
  field === "name"
    ? `Give a name of 1 to ${LIMITS.name} letters.`
    : `The request's ${String(field ?? "body")} is missing, or is not what this address takes.`;

/** Every route is the GM's alone, but for the guests', which look at their own cookies. */
export function addRoutes(app: FastifyInstance, services: Services): void {
  const { gate, limits } = services;
  const parseJson = app.getDefaultJsonParser("error", "error");
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, (request, body: string, done) => {
    if (hasTooManyValues(body)) return done(new errorCodes.FST_ERR_CTP_BODY_TOO_LARGE());
    return body === "" ? done(null) : parseJson(request, body, done);
  });
  const requireGm = async (request: FastifyRequest): Promise<void> => gate.requireGm(request);
  for (const [route, handler] of Object.entries(HANDLERS)) {
    const [method = "", url = ""] = route.split(" ");
    const [schema, handle] = Array.isArray(handler) ? handler : [undefined, handler];
    const forGuests = route in guestRoutes;
    app.route({
      method,
      url,
      bodyLimit: forGuests ? GUEST_BODY_BYTES : url.endsWith("/import") ? limits.importBytes : limits.gmMessageBytes,
      config: url.includes("/sign-in/") ? { rateLimit: { max: limits.signInsPerMinute, timeWindow: 60_000 } } : {},
      preParsing: forGuests ? [] : [requireGm],
      async handler(request, reply) {
        reply.header("cache-control", "no-store");
        const read = schema?.safeParse(request.body ?? {});
        if (read?.error) rejectFaults(read.error.issues.map(({ path }) => ({ path, message: unfit(path) })));
        const body = read?.data;
        // `Handlers` has matched each handler with its own address and body, which a loop over them all cannot show.
        return (handle as (call: Omit<Call<Route>, "params" | "body">) => unknown)(
          Object.assign({ request, reply, params: request.params, body }, services),
        );
      },
    });
  }
}
