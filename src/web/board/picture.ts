import { TILE_SIDES } from "../../api/maps.ts";
import type { Bounds } from "../../grid/bounds.ts";
import { CHUNK_SIDE, chunkBounds } from "../../grid/square-set.ts";
import type { Drawing } from "./drawing.ts";
import type { Pen } from "./paint/pen.ts";

/** A browser opens six connections to a server. With more tiles than this on the way, a step would wait behind them. */
const MOST_AT_ONCE = 3;

interface Tile {
  url: string;
  /** The last one that came, which stands in until the next does. */
  image?: HTMLImageElement;
}

/** A map's picture. Only the chunks that are looked at are fetched. */
export class Picture {
  readonly #tiles = new Map<string, Tile>();
  /** The keys of those not yet asked for, with the one that was wanted last at the end. */
  readonly #waiting = new Set<string>();
  #onTheWay = 0;
  readonly #onSettled: (changed: Bounds | undefined) => void;

  constructor(onSettled: (changed: Bounds | undefined) => void) {
    this.#onSettled = onSettled;
  }

  paint({ context }: Pen, { ground, tileUrl }: Drawing, box: Bounds): void {
    if (!tileUrl) return;
    const wanted = context.getTransform().a * CHUNK_SIDE;
    const pixels = TILE_SIDES.find((side) => side >= wanted) ?? Math.max(...TILE_SIDES);
    const chunkOf = (place: number, side: number): number =>
      Math.floor(Math.min(Math.max(place, 0), side - 1) / CHUNK_SIDE);
    for (let row = chunkOf(box.top, ground.height); row <= chunkOf(box.bottom, ground.height); row++) {
      for (let column = chunkOf(box.left, ground.width); column <= chunkOf(box.right, ground.width); column++) {
        const key = `${column},${row}`;
        const seen = ground.seen?.[key];
        if (ground.seen && seen === undefined) continue;
        const { image } = this.#tile(key, tileUrl(key, seen, pixels));
        // The slight overlap closes the seam between two tiles.
        const side = CHUNK_SIDE * (1 + 0.5 / wanted);
        if (image) context.drawImage(image, column * CHUNK_SIDE, row * CHUNK_SIDE, side, side);
      }
    }
  }

  #tile(key: string, url: string): Tile {
    const tile = this.#tiles.get(key) ?? { url: "" };
    this.#tiles.set(key, tile);
    if (tile.url === url) return tile;
    tile.url = url;
    this.#waiting.delete(key);
    this.#waiting.add(key);
    this.#fetchMore();
    return tile;
  }

  get isLoading(): boolean {
    return this.#onTheWay > 0;
  }

  /** Asks for nothing more. */
  close(): void {
    this.#waiting.clear();
  }

  #fetchMore(): void {
    const key = this.#onTheWay < MOST_AT_ONCE ? [...this.#waiting].at(-1) : undefined;
    const tile = key && this.#tiles.get(key);
    if (!tile) return;
    this.#waiting.delete(key);
    this.#onTheWay++;
    const { url } = tile;
    const image = new Image();
    const settle = (hasCome: boolean): void => {
      this.#onTheWay--;
      const isShown = hasCome && tile.url === url;
      if (isShown) tile.image = image;
      // One that failed is asked for again when next it is painted.
      else if (tile.url === url) tile.url = "";
      this.#onSettled(isShown ? chunkBounds(key) : undefined);
      this.#fetchMore();
    };
    image.onload = (): void => settle(true);
    image.onerror = (): void => settle(false);
    image.src = url;
  }
}
