import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { HeldPicture, Uploads } from "../../api/maps.ts";
import { reject } from "../../campaign/rejection.ts";
import { causeText } from "../../formats/map-report.ts";
import { MAP_FILE_TOO_LARGE, MAX_MAP_FILE_BYTES } from "../../formats/universal-vtt.ts";
import { type Bench, cancelled, type Workbench } from "../pictures/workbench.ts";
import type { Services } from "./route.ts";

interface Upload<Reply> {
  mostBytes: number;
  tooLarge: string;
  /** The file is at the bench's `source`. */
  read(bench: Bench): Promise<Reply>;
}

function uploads({ store, limits }: Services): { [Path in keyof Uploads]: Upload<Uploads[Path]> } {
  const keep = ({ folder, signal }: Bench, picture: HeldPicture): Promise<void> =>
    store.pictures.add(picture, join(folder, picture.file), signal);
  return {
    "/api/uploads/map": {
      mostBytes: MAX_MAP_FILE_BYTES,
      tooLarge: MAP_FILE_TOO_LARGE,
      async read(bench) {
        const { source, folder } = bench;
        const uploaded = await bench.run("map", { source, folder });
        if (uploaded.picture) await keep(bench, uploaded.picture);
        return uploaded;
      },
    },
    "/api/uploads/archive": {
      mostBytes: limits.archiveBytes,
      tooLarge: `an archive of more than ${limits.archiveBytes / 1024 ** 3} GB`,
      async read(bench) {
        const { source, folder } = bench;
        const { text, pictures } = await bench.run("archive", { source, folder, limits });
        for (const [, picture] of pictures) await keep(bench, picture);
        return { text, pictures: Object.fromEntries(pictures.map(([name, { file }]) => [name, file])) };
      },
    },
  };
}

/** The body goes to disk as it comes. A caller who hangs up stops the work. */
async function receive(reply: FastifyReply, upload: Upload<unknown>, workbench: Workbench): Promise<unknown> {
  const { raw: body, headers } = reply.request;
  const refuseAbove = (bytes: number): void => {
    if (bytes <= upload.mostBytes) return;
    reply.header("connection", "close");
    reject("invalid", causeText(upload.tooLarge));
  };
  async function* counted(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const piece of body.iterator({ destroyOnReturn: false })) {
      bytes += piece.length;
      refuseAbove(bytes);
      yield piece;
    }
  }
  refuseAbove(Number(headers["content-length"] ?? 0));
  const stop = new AbortController();
  reply.raw.once("close", () => stop.abort());
  // Otherwise a server that is closing would wait for a sender who has stalled.
  stop.signal.addEventListener("abort", () => body.complete || body.destroy());
  try {
    return await workbench.use(async (bench) => {
      await pipeline(counted, createWriteStream(bench.source), { signal: bench.signal });
      return upload.read(bench);
    }, stop);
  } catch (error) {
    if (body.readableAborted) cancelled();
    throw error;
  }
}

export function addUploadRoutes(app: FastifyInstance, services: Services, workbench: Workbench): void {
  app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("application/octet-stream", (_request, _body, done) => done(null));
    scope.addHook("preParsing", async (request) => services.gate.requireGm(request));
    for (const [path, upload] of Object.entries(uploads(services)))
      scope.post(path, (_request, reply) => receive(reply, upload, workbench));
  });
}
