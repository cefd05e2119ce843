import { readFile } from "node:fs/promises";
import { basename, dirname, join, parse } from "node:path";
import { checkScene, rulesetFor } from "../engine/checking/check-scene.ts";
import { FORMAT_VERSION } from "../engine/schema/sheets.ts";
import { mapOver, pixelsPerSquareInName, type SizedMap, sceneNameFrom } from "../formats/line-up.ts";
import { causeText, openDoorsText, reportText } from "../formats/map-report.ts";
import { MAP_FILE_TOO_LARGE, MAX_MAP_FILE_BYTES, MapFileError } from "../formats/universal-vtt.ts";
import { writeScene } from "../formats/write-scene.ts";
import type { Picture } from "../pictures/inspect.ts";
import { type MapFile, readMapFile } from "../pictures/map-file.ts";
import { BadInput, type Invocation } from "./context.ts";
import { saveFiles } from "./save-file.ts";
import { inert, printJson } from "./terminal.ts";
import { accepted, readBytes } from "./text-file.ts";

export interface ImportOptions {
  ruleset: string;
  out: string;
  pixelsPerSquare?: number;
  width?: number;
  force?: boolean;
  json?: boolean;
}

function linedUp(file: string, picture: Picture & { file: string }, options: ImportOptions): SizedMap {
  const pixelsPerSquare =
    options.pixelsPerSquare ??
    (options.width ? picture.width / options.width : pixelsPerSquareInName(basename(file), picture));
  if (pixelsPerSquare === undefined)
    throw new MapFileError("a plain picture has no grid. Give its --width in squares, or its --pixels-per-square");
  const map = mapOver(picture, pixelsPerSquare);
  if (typeof map === "string") throw new MapFileError(map);
  return map;
}

async function readMap(file: string, bytes: Buffer, options: ImportOptions): Promise<MapFile & { map: SizedMap }> {
  const nameFor = ({ ending }: Picture): string => `${parse(options.out).name.replace(/[\\:]/g, "-")}.${ending}`;
  try {
    const read = await readMapFile(bytes, nameFor);
    if (!read.map) return { ...read, map: linedUp(file, { ...read.picture, file: nameFor(read.picture) }, options) };
    if (options.width ?? options.pixelsPerSquare)
      throw new MapFileError("this map has a grid of its own, so leave out --width and --pixels-per-square");
    return read;
  } catch (error) {
    throw error instanceof MapFileError ? new BadInput(`${file}: ${causeText(error.message)}`) : error;
  }
}

const holds = (file: string, bytes: Buffer): Promise<boolean> =>
  readFile(file).then(
    (found) => found.equals(bytes),
    () => false,
  );

export async function importMap(file: string, options: ImportOptions, invocation: Invocation): Promise<void> {
  const { out } = options;
  const frame = { trapwright: FORMAT_VERSION, ruleset: options.ruleset };
  const found = rulesetFor(await invocation.rulesets(), frame);
  if (!found.ok) throw new BadInput(found.faults.map(({ message }) => `--${message}`));
  const ruleset = found.value;
  if (/\.(png|jpe?g|webp|\w*vtt)$/i.test(out)) throw new BadInput(`${out}: --out names the scene, such as crypt.yaml.`);
  const limit = { bytes: MAX_MAP_FILE_BYTES, message: causeText(MAP_FILE_TOO_LARGE) };
  const { bytes } = accepted(file, await readBytes(file, invocation, limit));
  const { map, picture, doors, openDoors } = await readMap(file, bytes, options);
  const name = sceneNameFrom(basename(file === "-" ? out : file));
  const scene = checkScene(ruleset, { ...frame, name, map });
  if (!scene.ok) throw new BadInput(scene.faults.map(({ message }) => `${file}: ${message}`));

  const files = new Map<string, string | Buffer>([[out, writeScene({ ruleset, scene: scene.value })]]);
  const beside = map.picture && join(dirname(out), map.picture.file);
  // A plain picture is often there already, as the very file that is being imported.
  if (picture && beside && !(await holds(beside, picture.bytes))) files.set(beside, picture.bytes);
  await saveFiles(files, options.force);

  const report = { width: map.width, height: map.height, doors, picture: picture !== undefined };
  const warning = openDoorsText(openDoors);
  if (options.json) {
    printJson(invocation.stdout, report);
    if (warning) invocation.stderr.write(`${warning}\n`);
    return;
  }
  const saved = inert(beside ? `${out}, with its picture in ${beside}` : out);
  invocation.stdout.write(`The map is ${reportText(report)}.\n${warning ? `${warning}\n` : ""}Saved ${saved}\n`);
}
