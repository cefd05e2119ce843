import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer, json } from "node:stream/consumers";
import sharp from "sharp";
import { describe, expect, test, vi } from "vitest";
import yazl from "yazl";
import { wholeTilePath } from "../../src/api/maps.ts";
import { backUpFolder } from "../../src/store/backups.ts";
import { scratchFolder } from "../support/command-line.ts";
import { apart, colourAt, crypt, painting, squaresOfTile } from "../support/maps.ts";
import { evening, scene, serverForTest } from "./evening.ts";

vi.setConfig({ testTimeout: 60_000 });

const DAY = 24 * 60 * 60 * 1000;

const held = (server) => server.running.store.database.prepare("SELECT file FROM pictures").pluck().all();

function workFiles(server) {
  const folder = join(server.data, "cache", "work");
  return existsSync(folder) ? readdirSync(folder) : [];
}

const firstTile = async (server, picture) => (await server.gm.request(`GET ${wholeTilePath(picture, "0,0")}`)).bytes;

async function mapped(server, options = {}) {
  const { file, picture } = await crypt();
  const { map } = await server.gm.upload("map", file);
  return { ...(await evening(server, { ...scene, map, traps: [] }, options)), map, picture };
}

function startUpload(server, length) {
  const cookie = [...server.gm.cookies].map((pair) => pair.join("=")).join("; ");
  const headers = { cookie, "content-type": "application/octet-stream", "content-length": length };
  return request(`${server.origin}/api/uploads/map`, { method: "POST", headers, agent: false }).on("error", () => {});
}

function zipOf(files) {
  const zip = new yazl.ZipFile();
  for (const [name, contents] of Object.entries(files)) zip.addBuffer(Buffer.from(contents), name);
  zip.end();
  return buffer(zip.outputStream);
}

describe("an upload", () => {
  test("reports its doors, and holds one picture however often it comes", async () => {
    const server = await serverForTest();
    const { file, picture } = await crypt();
    const uploaded = await server.gm.upload("map", file);
    expect(uploaded).toMatchObject({ map: { width: 20, height: 6 }, doors: 2, openDoors: 1 });
    expect(await server.gm.upload("map", picture)).toEqual({ picture: uploaded.picture, doors: 0, openDoors: 0 });
    expect(held(server)).toEqual([uploaded.map.picture.file]);
    expect(workFiles(server)).toEqual([]);
  });

  test("of a photograph is turned upright, lined up, and loses what it says of its owner", async () => {
    const server = await serverForTest();
    const sideways = await painting(4, 2).png().toBuffer();
    const photograph = await sharp(sideways)
      .rotate(270)
      .withExif({ IFD0: { ImageDescription: "The vault is behind the altar" } })
      .withMetadata({ orientation: 6 })
      .jpeg({ quality: 100, chromaSubsampling: "4:4:4" })
      .toBuffer();
    const { picture } = await server.gm.upload("map", photograph);
    expect(picture).toMatchObject({ width: 80, height: 40 });
    const tile = await firstTile(server, { file: picture.file, pixelsPerSquare: 20, offset: [20, -20] });
    expect(apart((await squaresOfTile(tile)).colour(2, 2), colourAt(3, 1))).toBeLessThan(6);
    expect([photograph.includes("altar"), tile.includes("altar")]).toEqual([true, false]);
  });

  test("of a photograph with padding between its parts, as some cameras write, is taken", async () => {
    const photograph = await painting(4, 2).jpeg().toBuffer();
    const scan = photograph.indexOf(Buffer.from([0xff, 0xda]));
    const padded = Buffer.concat([photograph.subarray(0, scan), Buffer.alloc(4), photograph.subarray(scan)]);
    const server = await serverForTest();
    expect((await server.gm.upload("map", padded)).picture).toMatchObject({ width: 80, height: 40 });
    await expect(server.gm.upload("map", padded.subarray(0, -60))).rejects.toThrow("400 The picture is damaged");
  });

  test("that is cut short has its cause named, and leaves nothing", async () => {
    const server = await serverForTest();
    const { file, picture } = await crypt();
    await expect(server.gm.upload("map", file.subarray(0, -40))).rejects.toThrow("400 The file is cut short");
    await expect(server.gm.upload("map", picture.subarray(0, -200))).rejects.toThrow("400 The picture is damaged");
    expect([held(server), workFiles(server), server.logged]).toEqual([[], [], []]);
  });

  test("of more than 200 MB is refused before it has been sent", async () => {
    const sent = startUpload(await serverForTest(), 200 * 1024 * 1024 + 1);
    sent.write("{");
    const [response] = await once(sent, "response");
    expect(await json(response)).toEqual({ message: "Trapwright cannot take a map file of more than 200 MB." });
    sent.destroy();
  });

  test.each([
    ["on its way", 1],
    ["being read", 0],
  ])("that is cancelled while %s leaves nothing", async (_, unsent) => {
    const server = await serverForTest();
    const { file } = await crypt();
    const sent = startUpload(server, file.length + unsent);
    sent.write(file);
    await vi.waitFor(() => expect(workFiles(server)).toHaveLength(1), { interval: 5, timeout: 20_000 });
    sent.destroy();
    await vi.waitFor(() => expect(workFiles(server)).toEqual([]), 20_000);
    expect([held(server), server.logged]).toEqual([[], []]);
  });

  test("that has stalled does not keep the server from stopping", async () => {
    const server = await serverForTest();
    startUpload(server, 1000).write("{");
    await vi.waitFor(() => expect(workFiles(server)).toHaveLength(1), 20_000);
    await server.stop();
    expect(workFiles(server)).toEqual([]);
  });
});

describe("a picture goes", () => {
  test("with its campaign to another Trapwright", async () => {
    const [here, there] = [await serverForTest(), await serverForTest()];
    const { ids, map } = await mapped(here);
    const exported = await here.gm.request("GET /api/campaigns/:campaign/export", ids);
    expect(exported.headers["content-disposition"]).toContain("thursdays.zip");
    const archive = await there.gm.upload("archive", exported.bytes);
    const { id, scenes } = await there.gm.call("POST /api/campaigns/import", {}, archive);
    const detail = await there.gm.call("GET /api/campaigns/:campaign/scenes/:scene", {
      campaign: id,
      scene: scenes[0].id,
    });
    expect(detail.scene.map).toEqual(map);
    expect(await firstTile(there, map.picture)).toEqual(await firstTile(here, map.picture));

    const bare = (await serverForTest()).gm.call("POST /api/campaigns/import", {}, { text: archive.text });
    await expect(bare).rejects.toThrow("pictures did not come with it");
  });

  test("with its scene, byte for byte", async () => {
    const [here, there] = [await serverForTest(), await serverForTest()];
    const { ids, map, picture } = await mapped(here);
    const { bytes } = await here.gm.request("GET /api/campaigns/:campaign/scenes/:scene/export", ids);
    const { ids: elsewhere } = await evening(there);
    const archive = await there.gm.upload("archive", bytes);
    const added = await there.gm.call("POST /api/campaigns/:campaign/scenes/import", elsewhere, archive);
    expect([added.scene.map, added.missingPicture]).toEqual([map, undefined]);
    expect(await buffer(there.running.store.pictures.read(map.picture.file))).toEqual(picture);
    await expect(there.gm.upload("archive", bytes.subarray(0, -30))).rejects.toThrow("damaged or cut short");
  });

  test("into no export that would be too large to import", async () => {
    const server = await serverForTest();
    const { ids, picture } = await mapped(server);
    const importBytes = 100_000;
    await server.restart({ limits: { importBytes, archiveBytes: importBytes + picture.length - 1 } });
    for (const route of ["GET /api/campaigns/:campaign/export", "GET /api/campaigns/:campaign/scenes/:scene/export"])
      await expect(server.gm.call(route, ids)).rejects.toThrow("400 These pictures are more than an import takes");

    await server.restart({ limits: { importBytes, archiveBytes: importBytes + picture.length } });
    const { bytes } = await server.gm.request("GET /api/campaigns/:campaign/export", ids);
    const archive = await server.gm.upload("archive", bytes);
    expect((await server.gm.call("POST /api/campaigns/import", {}, archive)).scenes).toHaveLength(1);
  });

  test("never from a zip file in which a letter has changed", async () => {
    const zip = new yazl.ZipFile();
    zip.addBuffer(Buffer.from("name: Crypt"), "scene.yaml", { compress: false });
    zip.end();
    const bytes = await buffer(zip.outputStream);
    bytes.write("K", bytes.indexOf("Crypt"));
    await expect((await serverForTest()).gm.upload("archive", bytes)).rejects.toThrow("damaged or cut short");
  });

  test("with a scene that was zipped by hand, from the scene's own folder alone", async () => {
    const server = await serverForTest();
    const { ids } = await evening(server);
    const { picture } = await crypt();
    const sheet = { file: "crypt.png", pixelsPerSquare: 20 };
    const text = JSON.stringify({ ...scene, traps: [], map: { width: 20, height: 6, picture: sheet } });
    const bringIn = async (files) =>
      server.gm.call(
        "POST /api/campaigns/:campaign/scenes/import",
        ids,
        await server.gm.upload("archive", await zipOf(files)),
      );
    const strayed = await bringIn({ "a/crypt.yaml": text, "b/crypt.png": picture });
    expect([strayed.scene.map.picture, strayed.missingPicture]).toEqual([undefined, sheet]);
    const whole = await bringIn({ "a/crypt.yaml": text, "a/crypt.png": picture, "__MACOSX/a/._crypt.yaml": "" });
    expect([whole.scene.map.picture.file]).toEqual(held(server));
  });

  test("into a backup", async () => {
    const here = await serverForTest();
    const { map } = await mapped(here);
    const data = join(scratchFolder(), "restored");
    mkdirSync(data);
    await backUpFolder(here.data, join(data, "trapwright.db"));
    const there = await serverForTest({ data });
    expect(await firstTile(there, map.picture)).toEqual(await firstTile(here, map.picture));
  });

  test("when no scene has used it for a day, though not while its scene can be restored", async () => {
    const server = await serverForTest();
    const { ids, map } = await mapped(server, { start: false });
    const { picture: unused } = await server.gm.upload("map", await painting(2, 2).png().toBuffer());
    const heldOnDay = async (days) => {
      await server.running.store.upkeep(Date.now() + days * DAY);
      return held(server).sort();
    };
    const copy = await server.gm.call("POST /api/campaigns/:campaign/scenes/:scene/duplicate", ids);
    expect(copy.scene.map).toEqual(map);
    expect(await heldOnDay(0)).toEqual([map.picture.file, unused.file].sort());
    await server.gm.call("DELETE /api/campaigns/:campaign", ids);
    for (const days of [2, 29, 31]) expect(await heldOnDay(days)).toEqual([map.picture.file]);
    expect(await heldOnDay(33)).toEqual([]);
  });

  test("nowhere while an undo could bring it back", async () => {
    const server = await serverForTest();
    const { map, table } = await mapped(server);
    await (await table()).play({ do: "edit", map: { width: 20, height: 6 } });
    await server.running.rooms.settled();
    for (const days of [0, 2]) await server.running.store.upkeep(Date.now() + days * DAY);
    expect(held(server)).toEqual([map.picture.file]);
  });
});
