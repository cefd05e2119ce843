import { createHash } from "node:crypto";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { TILE_SIDES } from "../../api/maps.ts";
import { reject } from "../../campaign/rejection.ts";
import { pictureSchema } from "../../engine/schema/sheets.ts";
import { squaresSeenBy } from "../../host/board-feed.ts";
import type { TileRequest, Tiles } from "../pictures/tiles.ts";
import type { Room } from "../room.ts";
import type { Services } from "./route.ts";

type Asking<Params> = { Params: Params & { chunk: string }; Querystring: { pixels?: string } };

const CHUNK = /^(0|[1-9]\d?),(0|[1-9]\d?)$/;

function asked({ params: { chunk }, query }: FastifyRequest<Asking<unknown>>): Pick<TileRequest, "chunk" | "side"> {
  if (!CHUNK.test(chunk)) reject("missing", "There is no such tile.");
  return { chunk, side: TILE_SIDES.find((side) => side === Number(query.pixels)) ?? Math.max(...TILE_SIDES) };
}

/** The tag is of the tile's own bytes, so that it tells nothing that they do not. */
function send(reply: FastifyReply, tile: Buffer): FastifyReply {
  const tag = `"${createHash("sha256").update(tile).digest("base64url")}"`;
  reply.headers({ etag: tag, "cache-control": "private, no-cache" });
  return reply.request.headers["if-none-match"] === tag ? reply.code(304).send() : reply.type("image/jpeg").send(tile);
}

/** With no `member`, for the Display. What has been seen is never taken from the request. */
function seenRequest(room: Room, member: string | undefined, ask: ReturnType<typeof asked>): TileRequest | undefined {
  const reader = member === undefined ? "display" : room.campaign.live?.roles[member]?.character;
  const situation = room.table?.situation;
  const picture = situation?.stage.setting.map?.picture;
  if (!situation || !picture || reader === undefined || reader === null) return undefined;
  return { ...ask, picture, seen: squaresSeenBy(situation, reader, [ask.chunk]) };
}

export function addTileRoutes(app: FastifyInstance, { gate, store, rooms }: Services, tiles: Tiles): void {
  const signedOut = (): never => reject("signed-out", "This map is not yours to see. Open your link again.");

  async function sendSeen(
    request: FastifyRequest<Asking<{ campaign: string; member?: string }>>,
    reply: FastifyReply,
  ): Promise<FastifyReply> {
    const ask = asked(request);
    const room = rooms.get(request.params.campaign);
    return send(reply, await tiles.tile(await room.inTurn(() => seenRequest(room, request.params.member, ask))));
  }

  app.get<Asking<{ picture: string; grid: string }>>("/api/pictures/:picture/:grid/:chunk", async (request, reply) => {
    gate.requireGm(request);
    const [pixelsPerSquare, ...offset] = request.params.grid.split(",").map(Number);
    const picture = pictureSchema.safeParse({ file: request.params.picture, pixelsPerSquare, offset }).data;
    if (!picture || !store.pictures.get(picture.file)) reject("missing", "That picture is not here.");
    return send(reply, await tiles.tile({ ...asked(request), picture }));
  });
  app.get<Asking<{ campaign: string; member: string }>>(
    "/api/seat/:campaign/tiles/:member/:chunk",
    (request, reply) => {
      const { campaign, member } = request.params;
      if (!gate.player(request, campaign, store.campaigns.seating(campaign))?.members.includes(member)) signedOut();
      return sendSeen(request, reply);
    },
  );
  app.get<Asking<{ campaign: string }>>("/api/display/:campaign/tiles/:chunk", (request, reply) => {
    const { campaign } = request.params;
    if (!gate.isDisplay(request, campaign, store.campaigns.seating(campaign))) signedOut();
    return sendSeen(request, reply);
  });
}
