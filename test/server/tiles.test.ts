import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { seenTilePath, wholeTilePath } from "../../src/api/maps.ts";
import { mara, oil } from "../support/hall.ts";
import { apart, colourAt, crypt, squaresOfTile } from "../support/maps.ts";
import { startTestServer, type TestServer } from "../support/server.ts";
import { evening, quill, scene } from "./evening.ts";

vi.setConfig({ testTimeout: 60_000 });

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.close());

async function table(file, others = {}) {
  const { map } = await server.gm.upload("map", file);
  const game = await evening(server, { ...scene, map, traps: [], ...others });
  const phone = await game.phone("Mara");
  const tile = (chunk, query = "") => phone.request(`GET ${seenTilePath(game.of("Mara"), chunk)}${query}`);
  return { ...game, map, tile, mara: phone, gm: await game.table() };
}

const opening = [
  { do: "move", who: "Mara", path: [[4, 2]] },
  { do: "door", who: "Mara", at: [4, 2], open: true },
];

test("the GM's tiles show every square where it belongs", async () => {
  const { map } = await table((await crypt()).file);
  const { bytes, headers } = await server.gm.request(`GET ${wholeTilePath(map.picture, "1,0")}`);
  const { colour, brightest } = await squaresOfTile(bytes);
  expect(headers["content-type"]).toBe("image/jpeg");
  expect(apart(colour(0, 0), colourAt(16, 0))).toBeLessThan(5);
  expect(apart(colour(3, 5), colourAt(19, 5))).toBeLessThan(5);
  expect([brightest(4, 0), brightest(0, 6)]).toEqual([0, 0]);
});

test.each(["", "?pixels=128"])(
  "a seat's tile%s is black exactly where it has not seen, until it does",
  async (query) => {
    const { tile, gm } = await table((await crypt()).file);
    const before = await tile("0,0", query);
    const { colour, brightest } = await squaresOfTile(before.bytes);
    for (let y = 0; y < 6; y++) {
      for (let x = 0; x < 5; x++) expect(apart(colour(x, y), colourAt(x, y))).toBeLessThan(8);
      for (let x = 5; x < 16; x++) expect(brightest(x, y)).toBe(0);
    }
    for (const step of opening) await gm.play(step);
    expect(apart((await squaresOfTile((await tile("0,0", query)).bytes)).colour(8, 2), colourAt(8, 2))).toBeLessThan(8);
    await gm.play({ do: "undo" });
    expect((await tile("0,0", query)).bytes).toEqual(before.bytes);
  },
);

test("an unseen tile is the same as one off the map, whatever the address claims was seen", async () => {
  const { tile } = await table((await crypt()).file);
  const { bytes } = await tile("1,0", `?seen=${"f".repeat(64)}`);
  expect(bytes).toEqual((await tile("9,9")).bytes);
  expect((await squaresOfTile(bytes)).brightest(1, 1)).toBe(0);
});

test("the Display has what any player has seen, and a seat only its own", async () => {
  const game = await table((await crypt()).file, { characters: [mara, { ...quill, at: [8, 2] }] });
  const television = await game.television();
  const shown = await television.request(`GET ${seenTilePath({ campaign: game.ids.campaign }, "0,0")}`);
  const { colour } = await squaresOfTile(shown.bytes);
  expect(Math.max(apart(colour(1, 1), colourAt(1, 1)), apart(colour(8, 2), colourAt(8, 2)))).toBeLessThan(5);
  expect((await squaresOfTile((await game.tile("0,0")).bytes)).brightest(8, 2)).toBe(0);
  expect((await game.mara.request(`GET ${seenTilePath(game.of("Quill"), "0,0")}`)).status).toBe(401);
});

test.each([20, 37.5, 300])("twin games at %d pixels a square send a player the same bytes", async (pixels) => {
  const sent = async (secrets, others) => {
    const game = await table((await crypt({ ...secrets, pixels })).file, others);
    const seat = await game.mara.connect(game.seatPath("Mara"));
    await seat.play(opening[0], "walk");
    const tiles = [];
    for (const chunk of ["0,0", "1,0"]) {
      for (const query of ["", "?pixels=256"]) {
        const { status, bytes, headers } = await game.tile(chunk, query);
        const steady = Object.entries(headers).filter(([name]) => !/^(date|x-ratelimit-re)/.test(name));
        tiles.push({ status, bytes: bytes.toString("base64"), headers: steady });
      }
    }
    expect(seat.texts.join()).not.toContain(game.map.picture.file.slice(0, 8));
    return { frames: seat.texts, tiles };
  };
  const glaring = (x, y) => (x < 5 ? colourAt(x, y) : [255, 0, 255]);
  const trap = { ...oil, trigger: { ...oil.trigger, cells: [[9, 2]] }, area: [[9, 2]] };
  const monster = { ...quill, name: "Ghoul", npc: true, at: [12, 4] };
  const haunted = { traps: [trap], characters: [mara, quill, monster] };
  expect(await sent({ colour: glaring, walls: ["9,0 9,2"] }, haunted)).toEqual(await sent({}, {}));
});

test("a seat is told when the picture changes, and a tile that has not changed is not sent twice", async () => {
  const game = await table((await crypt()).file);
  const seat = await game.mara.connect(game.seatPath("Mara"));
  expect(seat.shown.board.fresh.pictured).toBe(true);
  const { etag } = (await game.tile("0,0")).headers;
  const again = () =>
    game.mara.request(`GET ${seenTilePath(game.of("Mara"), "0,0")}`, {}, undefined, { "if-none-match": etag });
  expect((await again()).status).toBe(304);

  const { map } = await server.gm.upload("map", (await crypt({ colour: () => [200, 30, 30] })).file);
  await game.gm.play({ do: "edit", map });
  await seat.until(() => seat.frames.some(({ board }) => board?.newPicture));
  expect(apart((await squaresOfTile((await again()).bytes)).colour(1, 1), [200, 30, 30])).toBeLessThan(5);
});
