import fc from "fast-check";
import { expect, test } from "vitest";
import { toTicks } from "../../src/grid/geometry.ts";
import { merged } from "../../src/grid/merge.ts";
import { cellsOf } from "../../src/grid/region.ts";
import { setHas, squaresInSet } from "../../src/grid/square-set.ts";
import { cellar, chute, sitDown } from "./sitting.ts";

const walk = (who, ...path) => ({ do: "move", who, path });
const [odo, pia, rat] = cellar().characters;

/** Two rooms, with a wall at x = 5 that has one door, between rows 1 and 2. */
const rooms = ({
  door = "door 5,1 5,2",
  beyond = "",
  monsters = [{ ...rat, at: [8, 1] }],
  traps = [],
  map = {},
} = {}) => ({
  ruleset: "atomic",
  map: { width: 40, height: 4, walls: `wall 5,0 5,1\n${door}\nwall 5,2 5,4\n${beyond}`, ...map },
  characters: [{ ...odo, at: [4, 1] }, { ...pia, at: [0, 3] }, ...monsters],
  traps,
});

async function seated(scene) {
  const table = sitDown(scene);
  return {
    table,
    gm: await table.join("gm"),
    odo: await table.join("Odo"),
    pia: await table.join("Pia"),
    display: await table.join("display"),
  };
}

const open = { do: "door", who: "Odo", at: [4, 1], open: true };
const sees = (screen, square) => setHas(screen.board.seen, square);

test("a player sees twelve squares along a clear line, remembers them, and undo takes them back", async () => {
  const { gm, odo, pia, display } = await seated(rooms());
  expect([sees(odo, [5, 1]), odo.view.monsters]).toEqual([false, []]);
  await odo.step(open);
  expect([sees(odo, [16, 1]), sees(odo, [17, 1]), sees(pia, [16, 1]), sees(display, [16, 1])]).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(odo.view.monsters).toMatchObject([{ name: "Rat", at: [8, 1] }]);
  await odo.step({ ...open, open: false });
  expect([sees(odo, [16, 1]), odo.view.monsters]).toEqual([true, []]);
  await gm.step({ do: "undo" });
  await gm.step({ do: "undo" });
  expect([sees(odo, [5, 1]), sees(display, [5, 1])]).toEqual([false, false]);
});

test("every square of a move is looked from, not only its end", async () => {
  const { gm, odo } = await seated(rooms({ door: "door 5,1 5,2 open" }));
  await gm.step(walk("Odo", [20, 1], [4, 1]));
  expect(sees(odo, [32, 1])).toBe(true);
});

test("a seat's move or throw into unseen squares is refused in the same words, whatever is there, and the GM's is not", async () => {
  const replies = [];
  for (const beyond of ["", "wall 18,0 18,4"]) {
    const { odo } = await seated(rooms({ door: "door 5,1 5,2 open", beyond }));
    replies.push(
      await odo.step(walk("Odo", [20, 1]), "a"),
      await odo.step({ do: "probe", who: "Odo", at: [20, 1] }, "a"),
    );
  }
  expect(new Set(replies.map((reply) => JSON.stringify(reply))).size).toBe(1);
  expect(replies[0].reason).toBe("unseen");
  expect(await (await seated(rooms({ door: "door 5,1 5,2 open" }))).gm.step(walk("Odo", [20, 1]))).toMatchObject({
    ok: true,
  });
});

test("the GM reveals and hides squares, changes the sight, and switches fog off", async () => {
  const { gm, pia } = await seated(rooms());
  const room = [{ from: [6, 0], to: [9, 3] }];
  await gm.step({ do: "fog", reveal: room });
  expect([sees(pia, [8, 1]), pia.view.monsters.length]).toEqual([true, 1]);
  await gm.step({ do: "fog", hide: room });
  expect([sees(pia, [8, 1]), pia.view.monsters.length]).toEqual([false, 0]);
  await gm.step({ do: "fog", on: false });
  expect([squaresInSet(pia.board.seen).length, pia.view.monsters.length]).toEqual([160, 1]);
  const { odo } = await seated(rooms({ door: "door 5,1 5,2 open", map: { sight: 3 } }));
  expect([sees(odo, [7, 1]), sees(odo, [8, 1])]).toEqual([true, false]);
});

test("a secret door is a wall to a seat until it is revealed, and a locked one opens only by the GM's hand", async () => {
  const framesWith = async (door) => {
    const { odo } = await seated(rooms({ door }));
    await odo.step(open);
    await odo.step(walk("Odo", [4, 0]));
    return odo.frames;
  };
  expect(await framesWith("door 5,1 5,2 secret")).toEqual(await framesWith("wall 5,1 5,2"));
  const { gm, odo } = await seated(rooms({ door: "door 5,1 5,2 secret locked" }));
  await gm.step({ do: "reveal", door: [4, 1] });
  expect(odo.board.doors).toMatchObject([{ open: false }]);
  expect(await odo.step(open)).toMatchObject({ reason: "locked" });
  await gm.step(open);
  expect(odo.board.doors).toMatchObject([{ open: true }]);
});

test("T16 a secret door set in rock sends the same bytes as plain rock with nothing behind it", async () => {
  const square = fc.tuple(fc.nat(9), fc.nat(6));
  const step = fc.oneof(
    { weight: 3, arbitrary: square.map((at) => walk("Odo", at)) },
    square.map((at) => ({ do: "probe", who: "Odo", at })),
    square.map((at) => ({ ...open, at })),
  );
  const hall = fc.array(fc.string({ unit: fc.constantFrom(..."#+......"), minLength: 8, maxLength: 8 }), {
    minLength: 2,
    maxLength: 2,
  });
  const holds = async (x, rows, steps) => {
    const framesWith = async (behind, doorway, walls) => {
      const wall = "##########".slice(0, x) + doorway + "#".repeat(9 - x);
      const grid = [behind, behind, wall, "#........#", ...rows.map((row) => `#${row}#`), "##########"].join("\n");
      const {
        gm,
        odo: seat,
        display,
      } = await seated({
        ruleset: "atomic",
        map: { grid, walls },
        characters: [
          { ...odo, at: [1, 3] },
          { ...pia, at: [8, 3] },
        ],
      });
      for (const each of [walk("Odo", [x, 3]), walk("Odo", [x, 2]), ...steps]) await seat.step(each);
      await gm.step({ do: "fog", reveal: [{ from: [0, 2], to: [9, 6] }] });
      return [seat.frames, display.frames];
    };
    expect(await framesWith("#........#", ".", `door ${x},3 ${x + 1},3 secret`)).toEqual(
      await framesWith("##########", "#", ""),
    );
  };
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 8 }), hall, fc.array(step, { minLength: 8, maxLength: 16 }), holds),
    { seed: 7, numRuns: 40 },
  );
});

test("an edit, an undo or hiding sends only the part of the board that it changes", async () => {
  const { gm, pia } = await seated(rooms({ map: { fog: false } }));
  const sent = async (step) => {
    await gm.step(step);
    const { fresh, drop, add } = JSON.parse(pia.frames.at(-1)).board;
    return [fresh, drop, Object.keys(add ?? {})];
  };
  const one = [undefined, ["1,0"], ["1,0"]];
  expect(await sent({ do: "edit", addWalls: "wall 20,0 20,4" })).toEqual(one);
  expect(await sent({ do: "edit", rock: [[24, 2]] })).toEqual(one);
  expect(await sent({ do: "undo" })).toEqual(one);
  await gm.step({ do: "fog", on: true, reveal: [{ from: [0, 0], to: [39, 3] }] });
  expect(await sent({ do: "fog", hide: [[20, 1]] })).toEqual(one);
});

test("T16 twin games that differ in an unseen room send the same bytes, whatever happens in it", async () => {
  const framesWith = async (scene) => {
    const { gm, odo, display } = await seated(rooms(scene));
    await odo.step(walk("Odo", [1, 1]));
    await gm.step(walk("Rat", [11, 1]));
    await gm.step({ do: "door", who: "Rat", at: [11, 1], open: true });
    await gm.step({ do: "search", who: "Rat" });
    if (scene.beyond) await gm.step({ do: "edit", rock: [[20, 2]], addWalls: "wall 30,0 30,4" });
    await odo.step(walk("Odo", [4, 3]));
    return [odo.frames, display.frames];
  };
  const lair = {
    beyond: "door 12,1 12,2",
    traps: [{ ...chute, stops: false, trigger: { type: "trip-wire", cells: [[10, 1]] } }],
  };
  expect(await framesWith(lair)).toEqual(await framesWith({ monsters: [] }));
});

test("a screen that follows the changes holds the same board as one that has just joined", async () => {
  const square = fc.tuple(fc.nat(39), fc.nat(3));
  const step = fc.oneof(
    square.map((at) => walk("Odo", at)),
    square.map((at) => ({ do: "place", who: "Pia", at })),
    square.map((at) => ({ do: "fog", hide: [{ from: [0, 0], to: at }] })),
    square.map((at) => ({ do: "edit", rock: [at] })),
    square.map(([x, y]) => ({ do: "edit", addWalls: `wall ${x},${y} ${x + 3},${y}\ndoor ${x},0 ${x},2` })),
    square.map(([x, y]) => ({ do: "edit", removeWalls: `wall ${x},${y} ${x + 9},${y}`, door: [[x, y]] })),
    fc.boolean().map((isOpen) => ({ ...open, open: isOpen })),
    fc.boolean().map((on) => ({ do: "fog", on })),
    fc.constant({ do: "undo" }),
  );
  const inTicks = ({ from, to }) => ({ from: toTicks(from), to: toTicks(to) });
  const essence = ({ board }) => [board.seen, board.doors, cellsOf(board.rock), merged(board.walls.map(inTicks))];
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 12 }), async (steps) => {
      const { table, gm, odo, display } = await seated(rooms());
      for (const each of steps) await gm.step(each);
      expect(table.errors).toEqual([]);
      expect(essence(odo)).toEqual(essence(await table.join("Odo")));
      expect(essence(display)).toEqual(essence(await table.join("display")));
    }),
    { seed: 6, numRuns: 60 },
  );
});

test("someone who comes back to a square sees what a door has shown from there since", async () => {
  const { gm, odo } = await seated(rooms());
  for (const step of [walk("Odo", [3, 1]), walk("Odo", [4, 1]), walk("Odo", [4, 3])]) await odo.step(step);
  await gm.step({ do: "place", who: "Pia", at: [4, 1] });
  expect(await gm.step({ ...open, who: "Pia" })).toMatchObject({ ok: true });
  expect(sees(odo, [16, 1])).toBe(false);
  await odo.step(walk("Odo", [3, 3], [3, 1]));
  expect(sees(odo, [15, 1])).toBe(true);
});
