import { deepStrictEqual, ok } from "node:assert/strict";
import { MapFileError, readUniversalVtt } from "../../src/formats/universal-vtt.ts";
import { planFaults } from "../../src/grid/plan.ts";
import { parseWalls, readWalls } from "../../src/grid/wall-text.ts";
import { formatWalls } from "../../src/grid/walls.ts";
import { loadScene, startGame } from "../../src/index.ts";
import { mutateText } from "./mutate-text.ts";
import { mutatorFrom } from "./mutate-value.ts";
import { assertSound, refusal, type Target, unless } from "./target.ts";

const WALLS =
  "wall 0,1 3,1 3,6\ndoor 0,2 0,3 locked secret\ndoor 6,4 7,4 open\nobject 4,2 5.5,2 5,3.25 4,2\nwall 1,1 7,6\n";
const WORDS = ["wall", "door", "object", "window", "open", "locked", "secret", " 2,2", " 0.001,0", " -3,900", "\n"];

const line = (...numbers: number[]): object[] =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));

const EXPORT = {
  format: 0.3,
  resolution: { map_origin: { x: 2, y: 1 }, map_size: { x: 9.5, y: 8 }, pixels_per_grid: 128 },
  line_of_sight: [line(0, 3, 5.0000031, 3, 5, 30), line(3, 2, 9, 7)],
  objects_line_of_sight: [line(6, 4, 7, 4, 7, 5)],
  portals: [
    { bounds: line(2, 4, 2, 5), closed: true },
    { bounds: line(8, 6, 9, 6), closed: false },
  ],
  image: "iVBORw0KGgo=",
};

/** Someone looks about them and crosses the map, which tries sight and movement on these walls. */
function walk(walls: string): void {
  const characters = [{ name: "Ann", level: 1, hp: 9, at: [2, 2], defenses: { body: 1, mind: 1, spirit: 1 } }];
  const scene = { trapwright: 1, ruleset: "atomic", map: { width: 8, height: 8, walls }, characters };
  assertSound(
    startGame(loadScene(scene)).play({
      do: "move",
      who: "Ann",
      path: [
        [7, 5],
        [0, 7],
      ],
    }),
  );
}

export const walls = (): Target<string> => ({
  make: (luck) => mutateText(luck, WALLS, WORDS),
  take(text) {
    const read = readWalls(text);
    if (read.faults.length > 0) return refusal(read);
    const tidy = formatWalls(read.walls);
    deepStrictEqual(formatWalls(parseWalls(tidy)), tidy);
    if (text.length % 8 === 0) walk(tidy);
    return 1;
  },
});

export function universalVtt(): Target<string> {
  const mutate = mutatorFrom([EXPORT]);
  return {
    make: (luck) =>
      luck.oneIn(4)
        ? mutateText(luck, JSON.stringify(EXPORT), Object.keys(EXPORT))
        : JSON.stringify(mutate(luck, EXPORT)),
    take(text) {
      const map = unless([MapFileError], () => readUniversalVtt(text));
      if (!map) return 0;
      assertSound(map);
      const [fault] = planFaults(map.plan);
      ok(!fault, `an imported map is not a legal one: ${fault?.message}`);
      return 1;
    },
  };
}
