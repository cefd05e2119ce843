import assert from "node:assert/strict";
import type { Square } from "../../src/grid/square.ts";
import { parseWalls } from "../../src/grid/wall-text.ts";
import { segmentsOf } from "../../src/grid/walls.ts";
import { firstCheckpoint } from "../../src/host/ledger.ts";
import { LiveTable } from "../../src/host/live-table.ts";
import { Game, loadScene } from "../../src/index.ts";
import { duration, report } from "../harness.ts";
import { GAMES, type GameName, sceneOf, times, trapSheet } from "../scenes.ts";

const PLAYERS = 4;
const SQUARES = 6;
const ROUNDS = 14;

/** Rooms of 10 by 10 squares, each with two open doors and a round pillar, which makes 25 segments. */
const dungeon = times(400, (room) => {
  const [x, y] = [(room % 20) * 10, Math.floor(room / 20) * 10];
  const pillar = times(20, (corner) => {
    const angle = ((corner % 19) / 19) * 2 * Math.PI;
    return `${(x + 7 + 0.9 * Math.cos(angle)).toFixed(3)},${(y + 8 + 0.9 * Math.sin(angle)).toFixed(3)}`;
  });
  return [
    `wall ${x},${y + 4} ${x},${y} ${x + 4},${y}`,
    `door ${x + 4},${y} ${x + 5},${y} open`,
    `wall ${x + 5},${y} ${x + 10},${y}`,
    `door ${x},${y + 4} ${x},${y + 5} open`,
    `wall ${x},${y + 5} ${x},${y + 10}`,
    `wall ${pillar.join(" ")}`,
  ].join("\n");
}).join("\n");
assert.equal(parseWalls(dungeon).flatMap(segmentsOf).length, 10_000);

interface Setting {
  side: number;
  walls: string;
  traps: Square[];
  /** The row that is walked along, and how many moves along it each show something new. */
  row: number;
  moves: number;
}

const ROOM: Setting = { side: 20, walls: "wall 0,0 20,0 20,20 0,20 0,0", traps: [], row: 4, moves: 1 };
const LARGE: Setting = {
  side: 200,
  walls: dungeon,
  // None is near the walk: noticing a trap is other work than fog.
  traps: times(500, (trap) => [(trap % 50) * 4 + 1, Math.floor(trap / 50) * 7 + 1]),
  row: 104,
  moves: 30,
};

/** A live table with the GM, the Display and every seat at it. Each call walks a seat's character, and times each move. */
function walker(
  game: GameName,
  { side, walls, traps, row, moves }: Setting,
  exploring: boolean,
): () => Promise<number[]> {
  const bare = sceneOf(game, { side, characters: PLAYERS, traps: 0 }) as { characters: object[] };
  const { ruleset, scene } = loadScene({
    ...bare,
    map: { width: side, height: side, walls },
    characters: bare.characters.map((sheet, index) => ({ ...sheet, at: [1, row - index] })),
    traps: traps.map((at, index) => trapSheet(game, `T${index}`, at)),
  });
  const checkpoint = firstCheckpoint(Game.start(ruleset, scene).state);
  // What a store would write is turned into text, but for the rare checkpoint, and no disk is waited for.
  const save = async (entry: object): Promise<void> => void JSON.stringify(entry);
  const store = { load: () => ({ checkpoint, entries: [] }), record: () => undefined, save };
  const table = new LiveTable({ ruleset, store, run: 1, onError: assert.ifError });
  const heard = new Map<unknown, string>();
  const [gm, , seat] = ["gm" as const, "display" as const, ...table.state.characters.map(({ id }) => id)].map(
    (reader) => {
      const client = { reader, send: (frame: string): unknown => heard.set(reader, frame) };
      table.join(client);
      return client;
    },
  );
  assert(gm && seat);
  let sent = 0;
  const play = async (client: typeof gm, step: object): Promise<{ took: number; board: unknown }> => {
    const began = performance.now();
    table.receive(client, { type: "step", id: `${++sent}`, step });
    await table.settled();
    const took = performance.now() - began;
    const { reply, board } = JSON.parse(heard.get(client.reader) ?? "");
    assert(reply.ok, reply.message);
    return { took, board };
  };
  const rows = (top: number, bottom: number): object[] => [{ from: [0, top], to: [side - 1, bottom] }];
  return async () => {
    await play(gm, { do: "place", who: "C0", at: [0, row] });
    // Setting the sight lays the map afresh, so that the view from each square has to be worked out again.
    await play(gm, { do: "fog", sight: 12 });
    // Either all of the map has been seen, or all that is above the rooms to be walked through.
    await play(gm, { do: "fog", reveal: rows(0, side - 1), ...(exploring && { hide: rows(row - 4, side - 1) }) });
    await play(gm, { do: "place", who: "C0", at: [2, row] });
    const took: number[] = [];
    for (const x of times(moves, (move) => 2 + (move + 1) * SQUARES)) {
      const played = await play(seat, { do: "move", who: "C0", path: [[x, row]] });
      assert.deepEqual([table.state.characters[0]?.at, played.board !== undefined], [[x, row], exploring]);
      took.push(played.took);
    }
    return took;
  };
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

async function typical(walk: () => Promise<number[]>): Promise<number> {
  const took: number[] = [];
  while (took.length < LARGE.moves) took.push(...(await walk()));
  return median(took);
}

for (const game of GAMES) {
  for (const exploring of [false, true]) {
    const [inRoom, onLarge] = [walker(game, ROOM, exploring), walker(game, LARGE, exploring)];
    const pairs: { room: number; large: number }[] = [];
    for (let round = 0; round < ROUNDS; round++)
      pairs.push({ room: await typical(inRoom), large: await typical(onLarge) });
    const warm = pairs.slice(ROUNDS / 2);
    const [room, large] = [median(warm.map((pair) => pair.room)), median(warm.map((pair) => pair.large))];
    const work = `${game}: a move ${exploring ? "that explores" : "in known squares"}, on the large map against a room`;
    report(work, large / room, { atMost: 3 }, `${duration(large)} against ${duration(room)}`);
  }
}
