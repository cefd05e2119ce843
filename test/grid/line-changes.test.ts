import fc from "fast-check";
import { expect, test } from "vitest";
import { lineChanges } from "../../src/grid/line-changes.ts";
import { readWalls } from "../../src/grid/wall-text.ts";
import { readWall } from "../../src/grid/walls.ts";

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

test("walls that are read after others like them are those of their own text", () => {
  const line = fc.oneof(
    fc.nat(300).map((x) => `wall ${x},0 ${x},5`),
    fc.constantFrom("", "door 1,1 1,2 open"),
  );
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(3), fc.array(line, { maxLength: 3 })), { maxLength: 8 });
  const holds = (changes) => {
    const lines = Array.from({ length: 200 }, (_, x) => `wall ${x},0 ${x},5`);
    for (const [at, removed, added] of changes) {
      lines.splice(at, removed, ...added);
      expect(readWalls(lines.join("\n")).walls).toEqual(lines.filter(Boolean).map(readWall));
    }
  };
  fc.assert(fc.property(edits, holds), { seed: 4, numRuns: 30 });
});
