import { lineChanges } from "./line-changes.ts";
import { MAX_SEGMENTS, readWall, TOO_MANY_SEGMENTS, type Wall } from "./walls.ts";

export interface WallFault {
  /** Counted from 0. */
  line: number;
  message: string;
}

/** The walls of a map, as text and as read. It is shared, and so never changed. */
export interface WallText {
  text: string;
  lines: readonly string[];
  /** For each line, its wall if it has one. */
  byLine: readonly (Wall | undefined)[];
  walls: readonly Wall[];
  faults: readonly WallFault[];
}

/** A shorter text is read again at no cost that matters. */
const LONG_TEXT = 2000;
/** About three maps at the limit. */
const CHARACTERS_KEPT = 4_000_000;

/** The latest first. A scene is checked, started and edited as separate copies, which all have the same walls. */
let recent: WallText[] = [];

/** The lines that can be read, and what is wrong with the others. Only lines that are new since the last text are read. */
export function readWalls(text: string): WallText {
  if (text.length < LONG_TEXT) return readAfter(undefined, text);
  const read = recent.find((each) => each.text === text) ?? readAfter(recent[0], text);
  let characters = 0;
  recent = [read, ...recent.filter((each) => each !== read)].filter((each) => {
    characters += each.text.length;
    return characters <= CHARACTERS_KEPT;
  });
  return read;
}

/** The walls of a text that has no faults. */
export function parseWalls(text: string): readonly Wall[] {
  const { walls, faults } = readWalls(text);
  if (faults[0]) throw new RangeError(`line ${faults[0].line + 1} of the walls: ${faults[0].message}`);
  return walls;
}

function readAfter(earlier: WallText | undefined, text: string): WallText {
  const lines = text.split("\n");
  const byLine = earlier ? wallsKept(earlier, lines) : [];
  const walls: Wall[] = [];
  const faults: WallFault[] = [];
  for (let line = 0, segments = 0; line < lines.length; line++) {
    const wall = byLine[line] ?? readWall(lines[line] ?? "");
    byLine[line] = typeof wall === "string" ? undefined : wall;
    if (wall === undefined) continue;
    segments += typeof wall === "string" ? 1 : wall.points.length - 1;
    if (segments > MAX_SEGMENTS) {
      faults.push({ line, message: TOO_MANY_SEGMENTS });
      break;
    }
    if (typeof wall === "string") faults.push({ line, message: wall });
    else walls.push(wall);
  }
  return { text, lines, byLine, walls, faults };
}

/** For each of the lines, the wall that was read from it before. */
function wallsKept({ lines: old, byLine }: WallText, lines: readonly string[]): (Wall | undefined)[] {
  const kept: (Wall | undefined)[] = [];
  let next = 0;
  for (const { at, removed, added } of lineChanges(old, lines)) {
    while (next < at) kept.push(byLine[next++]);
    for (const _line of added) kept.push(undefined);
    next += removed.length;
  }
  while (next < old.length) kept.push(byLine[next++]);
  return kept;
}
