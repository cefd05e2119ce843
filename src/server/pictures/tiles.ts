import { createHash } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { LRUCache } from "lru-cache";
import type { PictureSheet } from "../../engine/schema/sheets.ts";
import { CHUNK_SIDE, chunkBounds, type SquareSet, setHas, squaresInSet } from "../../grid/square-set.ts";
import { tileFile } from "../../pictures/cut.ts";
import { blankTile, drawTile, tilingOf } from "../../pictures/tile.ts";
import type { PictureRows } from "../../store/picture-rows.ts";
import type { Workbench } from "./workbench.ts";

const MEMORY_BYTES = 32 * 1024 * 1024;
/** Pictures whose tiles are kept on disk. One that is dropped is cut again when it is next looked at. */
const MOST_CUTS = 50;

export interface TileRequest {
  picture: PictureSheet;
  chunk: string;
  /** In pixels, at most. */
  side: number;
  /** What the reader has seen of this chunk. With none, all of it shows. */
  seen?: SquareSet;
}

const cutName = ({ file, pixelsPerSquare, offset = [0, 0] }: PictureSheet): string =>
  createHash("sha256")
    .update(JSON.stringify([file, pixelsPerSquare, offset]))
    .digest("hex")
    .slice(0, 32);

/** Cuts each picture into whole tiles once, on disk, and draws each reader's own from those. */
export class Tiles {
  readonly #root: string;
  readonly #pictures: PictureRows;
  readonly #workbench: Workbench;
  readonly #cutting = new Map<string, Promise<void>>();
  #lastCut: Promise<unknown> = Promise.resolve();
  readonly #drawn = new LRUCache<string, Buffer, TileRequest>({
    maxSize: MEMORY_BYTES,
    sizeCalculation: (tile) => tile.length,
    fetchMethod: (_key, _stale, { context }) => this.#draw(context),
    ignoreFetchAbort: true,
  });

  constructor(root: string, pictures: PictureRows, workbench: Workbench) {
    this.#root = root;
    this.#pictures = pictures;
    this.#workbench = workbench;
  }

  /** A JPEG. Where there is nothing to show, for whatever reason, it is always the same one. */
  tile(request: TileRequest | undefined): Promise<Buffer> {
    if (!request || !this.#showsAnything(request)) return blankTile();
    const { picture, chunk, side, seen } = request;
    return this.#drawn.forceFetch([cutName(picture), chunk, side, seen?.[chunk]].join(), { context: request });
  }

  #showsAnything({ picture, chunk, seen }: TileRequest): boolean {
    const size = this.#pictures.get(picture.file);
    if (!size || (seen && seen[chunk] === undefined)) return false;
    const { columns, rows } = tilingOf(size, picture);
    const { left, top } = chunkBounds(chunk);
    return left < columns * CHUNK_SIDE && top < rows * CHUNK_SIDE;
  }

  async #draw({ picture, chunk, side, seen }: TileRequest): Promise<Buffer> {
    const whole = await readFile(tileFile(await this.#cut(picture), chunk));
    if (!seen || squaresInSet(seen).length === CHUNK_SIDE ** 2) return drawTile(whole, side);
    const { left, top } = chunkBounds(chunk);
    return drawTile(whole, side, (x, y) => setHas(seen, [left + x, top + y]));
  }

  /** One picture is cut at a time, since that takes a processor to itself. */
  async #cut(picture: PictureSheet): Promise<string> {
    const folder = join(this.#root, cutName(picture));
    if (!existsSync(folder) && !this.#cutting.has(folder)) {
      const cut = this.#lastCut.then(() => this.#cutInto(folder, picture)).finally(() => this.#cutting.delete(folder));
      this.#cutting.set(folder, cut);
      this.#lastCut = cut.catch(() => {});
    }
    await this.#cutting.get(folder);
    await utimes(folder, new Date(), new Date());
    return folder;
  }

  #cutInto(target: string, { file, ...alignment }: PictureSheet): Promise<void> {
    return this.#workbench.use(async (bench) => {
      const { source, signal } = bench;
      const folder = join(bench.folder, "tiles");
      for (const each of [folder, this.#root]) await mkdir(each, { recursive: true, mode: 0o700 });
      await pipeline(this.#pictures.read(file), createWriteStream(source), { signal });
      await bench.run("tiles", { source, folder, alignment });
      await this.#makeRoom();
      await rename(folder, target);
    });
  }

  async #makeRoom(): Promise<void> {
    const folders = (await readdir(this.#root)).map((name) => join(this.#root, name));
    const cuts = await Promise.all(folders.map(async (folder) => ({ folder, used: (await stat(folder)).mtimeMs })));
    for (const { folder } of cuts.sort((one, other) => other.used - one.used).slice(MOST_CUTS - 1))
      await rm(folder, { recursive: true });
  }
}
