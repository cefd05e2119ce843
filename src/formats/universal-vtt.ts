import * as z from "zod";
import { untilUnfit } from "../engine/schema/tidy.ts";
import type { Bounds } from "../grid/bounds.ts";
import { type Point, pointAlong, type Segment, spanInside, toTicks } from "../grid/geometry.ts";
import { MAX_MAP_SIDE, type MapPlan, TOO_LARGE } from "../grid/plan.ts";
import { sameSquare } from "../grid/square.ts";
import { formatWall, MAX_SEGMENTS, polylinesOf, TOO_MANY_SEGMENTS, type Wall } from "../grid/walls.ts";
import { countMarks, hasTooManyValues } from "./json-marks.ts";
import { USUAL_FEET_PER_SQUARE } from "./line-up.ts";

export const MAX_MAP_FILE_BYTES = 200 * 1024 * 1024;
export const MAP_FILE_TOO_LARGE = "a map file of more than 200 MB";

/** Exporters write single-precision numbers, so a size of 20 can arrive as 20.000002. */
const NOISE = 0.0005;

/** How a PNG, a JPEG and a WebP begin, in base64. Anything else in `image` is a path, or no picture. */
const PICTURE_START = /^\s*(?:data:image\/[a-z]+;base64,)?(?=iVBORw0KGg|\/9j\/|UklGR)/;

/** A file that cannot be imported. The message names the cause. */
export class MapFileError extends Error {
  override readonly name = "MapFileError";
}

export interface ImportedMap {
  plan: MapPlan & { width: number; height: number; walls: string };
  /** The doors and windows whose centre is on the map, edges included. */
  doors: number;
  /** How many of those are not closed. Some exporters mean a window by that. */
  openDoors: number;
  /** In squares, before rounding up. */
  size: { x: number; y: number };
  pixelsPerSquare: number | undefined;
  /** Base64, perhaps with line breaks, of a picture whose top left is that of square [0, 0]. */
  picture: string | undefined;
}

const point = z.object({ x: z.number(), y: z.number() });
/** Checked only as far as its first fault, since a report on each of a great many points would fill the heap. */
const polyline = z.preprocess((raw) => (Array.isArray(raw) ? untilUnfit(raw, point) : raw), z.array(point));
const portal = z.object({ bounds: z.tuple([point, point]), closed: z.boolean().nullish() });
const uncheckedList = z.custom<unknown[]>(Array.isArray).nullish();
const exportSchema = z.object({
  resolution: z.object({
    map_origin: point.nullish(),
    map_size: z.object({ x: z.number().gt(NOISE), y: z.number().gt(NOISE) }),
    pixels_per_grid: z.number().positive().optional().catch(undefined),
  }),
  line_of_sight: uncheckedList,
  objects_line_of_sight: uncheckedList,
  portals: uncheckedList,
  image: z.string().catch(""),
});
const anyExport = z.object({ resolution: z.object({ map_size: z.object({}) }) });

const LISTS = ["line_of_sight", "objects_line_of_sight", "portals"] as const;

/** A cropped export keeps the walls outside its picture, so a file may hold more than a map may. */
const MAX_POINTS = 10 * MAX_SEGMENTS;

type FilePoint = z.infer<typeof point>;

/** Reads a `.dd2vtt`, `.uvtt` or `.df2vtt` export, or throws a `MapFileError`. */
export function readUniversalVtt(text: string): ImportedMap {
  const file = exportIn(parsed(text));
  const { map_origin: origin, map_size: size, pixels_per_grid: pixelsPerSquare } = file.resolution;
  const width = Math.ceil(size.x - NOISE);
  const height = Math.ceil(size.y - NOISE);
  if (Math.max(width, height) > MAX_MAP_SIDE) throw new MapFileError(TOO_LARGE);

  const map = { left: -NOISE, top: -NOISE, right: width + NOISE, bottom: height + NOISE };
  const placed = ({ x, y }: FilePoint): Point => [x - (origin?.x ?? 0), y - (origin?.y ?? 0)];
  const lines: string[] = [];
  const count = { segments: 0, doors: 0, openDoors: 0 };
  function draw(wall: Wall): void {
    for (const part of clipped(wall, map)) {
      count.segments += part.points.length - 1;
      if (count.segments > MAX_SEGMENTS) throw new MapFileError(TOO_MANY_SEGMENTS);
      lines.push(formatWall(part));
    }
  }
  // Each line goes all the way to text before the next is begun. Copies of them all would outlive the collector's nursery.
  function* listed<Item>(field: (typeof LISTS)[number], schema: z.ZodType<Item>): Generator<Item> {
    for (const [index, raw] of (file[field] ?? []).entries()) yield checked(schema, raw, [field, index]);
  }
  for (const line of listed("line_of_sight", polyline)) draw({ kind: "wall", points: line.map(placed) });
  for (const { bounds, closed } of listed("portals", portal)) {
    const [from, to] = [placed(bounds[0]), placed(bounds[1])];
    draw({ kind: "door", points: [from, to], open: closed === false });
    const centre = pointAlong({ from, to }, 0.5);
    if (!spanInside({ from: centre, to: centre }, map)) continue;
    count.doors++;
    if (closed === false) count.openDoors++;
  }
  for (const line of listed("objects_line_of_sight", polyline))
    draw({ kind: "object", points: line.concat(line.length > 2 ? line.slice(0, 1) : []).map(placed) });
  const start = PICTURE_START.exec(file.image);
  return {
    plan: { feetPerSquare: USUAL_FEET_PER_SQUARE, width, height, walls: [...lines, ""].join("\n") },
    doors: count.doors,
    openDoors: count.openDoors,
    size,
    pixelsPerSquare,
    picture: start ? file.image.slice(start[0].length) : undefined,
  };
}

function parsed(text: string): unknown {
  if (text.length > MAX_MAP_FILE_BYTES) throw new MapFileError(MAP_FILE_TOO_LARGE);
  // Trimming also drops a byte order mark.
  const json = text.trim();
  if (json === "") throw new MapFileError("the file is empty");
  if (!json.startsWith("{"))
    throw new MapFileError("not a map: it is neither a Universal VTT export nor a PNG, JPEG or WebP");
  if (hasTooManyValues(json)) throw new MapFileError(TOO_MANY_SEGMENTS);
  try {
    return JSON.parse(json);
  } catch {
    throw new MapFileError(
      json.endsWith("}") && countMarks(json, "{") <= countMarks(json, "}")
        ? "not a map: its JSON is damaged"
        : "the file is cut short: export or download it again",
    );
  }
}

function exportIn(value: unknown): z.infer<typeof exportSchema> {
  if (!anyExport.safeParse(value).success)
    throw new MapFileError("not a map: it has no resolution.map_size, as a Universal VTT export does");
  const file = checked(exportSchema, value, []);
  let points = 0;
  for (const field of LISTS) for (const line of file[field] ?? []) points += Array.isArray(line) ? line.length + 1 : 2;
  if (points > MAX_POINTS) throw new MapFileError(TOO_MANY_SEGMENTS);
  return file;
}

const WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  error: ({ input }) => (input === undefined ? "it is missing" : "no map can have that there"),
};

function checked<Value>(schema: z.ZodType<Value>, raw: unknown, path: readonly PropertyKey[]): Value {
  const result = schema.safeParse(raw, WORDING);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new MapFileError(
    `the map is damaged at ${z.core.toDotPath([...path, ...(issue?.path ?? [])])}: ${issue?.message}`,
  );
}

/** The parts of a wall that are on the map, without segments of no length. */
function clipped(wall: Wall, map: Bounds): Wall[] {
  const inside = ([x, y]: Point): Point =>
    toTicks([Math.min(Math.max(x, 0), Math.round(map.right)), Math.min(Math.max(y, 0), Math.round(map.bottom))]);
  const segments = wall.points.flatMap((to, index): Segment[] => {
    const from = wall.points[index - 1];
    const span = from && spanInside({ from, to }, map);
    if (!span) return [];
    // A joint must come out the same from both of its segments, so an end that is on the map is not worked out again.
    const start = inside(pointAlong({ from, to }, span[0]));
    const end = inside(span[1] === 1 ? to : pointAlong({ from, to }, span[1]));
    return sameSquare(start, end) ? [] : [{ from: start, to: end }];
  });
  return polylinesOf(segments).map((points) => ({ ...wall, points }));
}
