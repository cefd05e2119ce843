import fc from "fast-check";
import { expect, test } from "vitest";
import { lineChanges } from "../../src/grid/line-changes.ts";
import { readWalls } from "../../src/grid/wall-text.ts";
import { readWall } from "../../src/grid/walls.ts";
import { walled } from "./maps.ts";

test("the changes turn one list of lines into the other", () => {
  const lines = fc.array(fc.constantFrom("", ..."abcdefgh"), { maxLength: 60, size: "max" });
  const holds = (old, now) => {
    const result = [...old];
    for (const { at, removed, added } of lineChanges(old, now).reverse())
      expect(result.splice(at, removed.length, ...added)).toEqual(removed);
    expect(result).toEqual(now);
  };
  fc.assert(fc.property(lines, lines, holds), { seed: 3 });
});

const DOOR = "door 1,1 1,2 open";

test("walls that are read and indexed after others like them are those of their own text", () => {
  const line = fc.oneof(
    fc.nat(300).map((x) => `wall ${x},0 ${x},5`),
    fc.constantFrom("", DOOR),
  );
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), fc.array(line, { maxLength: 3 })), { maxLength: 8 });
  const holds = (changes) => {
    const lines = Array.from({ length: 200 }, (_, x) => `wall ${x},0 ${x},5`);
    for (const [at, removed, added] of changes) {
      lines.splice(at, removed, ...added);
      expect(readWalls(lines.join("\n")).walls).toEqual(lines.filter(Boolean).map(readWall));
      const terrain = walled(lines.join("\n"), 320);
      const drawing = terrain.barriersIn(terrain.floor.bounds).map(({ kind, from, to }) => `${kind} ${from} ${to}`);
      const hasDoor = lines.includes(DOOR);
      const expected = lines
        .filter((each) => each.startsWith("wall"))
        .flatMap((each) => {
          const x = Number.parseInt(each.slice(5), 10) * 1000;
          return hasDoor && x === 1000
            ? ["wall 1000,0 1000,1000", "wall 1000,2000 1000,5000"]
            : `wall ${x},0 ${x},5000`;
        });
      expect(drawing.sort()).toEqual([...(hasDoor ? ["door 1000,1000 1000,2000"] : []), ...expected].sort());
    }
  };
  fc.assert(fc.property(edits, holds), { seed: 4, numRuns: 30 });
});
