import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import type { Services } from "../routes/route.ts";
import { addTileRoutes } from "../routes/tiles.ts";
import { addUploadRoutes } from "../routes/uploads.ts";
import { Tiles } from "./tiles.ts";
import { Workbench } from "./workbench.ts";

/** All that is in the data folder's `cache` can be made again from the database. */
export function addPictures(app: FastifyInstance, services: Services, data: string, worker: readonly string[]): void {
  const workbench = new Workbench(join(data, "cache", "work"), worker);
  addUploadRoutes(app, services, workbench);
  addTileRoutes(app, services, new Tiles(join(data, "cache", "tiles"), services.store.pictures, workbench));
  app.addHook("preClose", () => workbench.close());
}
