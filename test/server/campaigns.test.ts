import { describe, expect, test } from "vitest";
import { readScene } from "../../src/formats/scene.ts";
import { rulesets } from "../../src/rulesets/index.ts";
import { mara, oil, orb } from "../support/hall.ts";
import { evening, MARA_HURT, quill, scene, serverForTest, springing } from "./evening.ts";

const CAMPAIGN = "/api/campaigns/:campaign";
const SCENE = `${CAMPAIGN}/scenes/:scene`;
const names = (list) => list.map(({ name }) => name);

async function preparing(value = scene, start = false) {
  const server = await serverForTest();
  const game = await evening(server, value, { start });
  return { ...game, server, gm: server.gm, stored: async () => (await server.gm.call(`GET ${SCENE}`, game.ids)).scene };
}

describe("campaigns", () => {
  test("the first start has a sample for each game, all playable, and a deleted one stays deleted", async () => {
    const server = await serverForTest();
    const { campaigns, games } = await server.gm.call("GET /api/campaigns");
    expect(campaigns.map(({ ruleset }) => ruleset).toReversed()).toEqual(games.map(({ ruleset }) => ruleset));
    for (const { id: campaign, scenes } of campaigns) {
      expect(scenes.map(({ mapped }) => mapped)).toEqual([false, true]);
      for (const { id } of scenes)
        expect((await server.gm.call(`POST ${SCENE}/start`, { campaign, scene: id })).live).toBe(id);
      await server.gm.call(`DELETE ${CAMPAIGN}`, { campaign });
    }
    await server.restart();
    expect((await server.gm.call("GET /api/campaigns")).campaigns).toEqual([]);
  });

  test("a deleted campaign comes back in the middle of its scene", async () => {
    const { gm, ids, table, state } = await preparing(scene, true);
    await (await table()).play(springing);
    await gm.call(`PATCH ${CAMPAIGN}`, ids, { name: "Fridays" });
    await gm.call(`DELETE ${CAMPAIGN}`, ids);
    await expect(gm.call(`GET ${CAMPAIGN}`, ids)).rejects.toThrow(/^404/);
    expect((await gm.call(`POST ${CAMPAIGN}/restore`, ids)).name).toBe("Fridays");
    expect((await state()).characters[0].hp).toBe(MARA_HURT);
  });

  test("an export has no secret in it, and its import is a new campaign that exports the same", async () => {
    const { server, gm, ids, phone, seats } = await preparing(scene, true);
    const [player, { code, display }] = [await phone("Mara"), await seats()];
    const text = await gm.call(`GET ${CAMPAIGN}/export`, ids);
    const secrets = [
      server.running.gate.key,
      code,
      display[0].url.split("#")[1],
      ...gm.cookies.values(),
      ...player.cookies.values(),
    ];
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    const imported = await gm.call("POST /api/campaigns/import", {}, { text: `\uFEFF${text}` });
    const copy = await gm.call(`POST ${CAMPAIGN}/duplicate`, ids);
    expect(names((await gm.call("GET /api/campaigns")).campaigns).slice(2)).toEqual([
      "Thursdays",
      "Thursdays 2",
      "Thursdays 3",
    ]);
    for (const { id, name } of [imported, copy])
      expect(JSON.parse(await gm.call(`GET ${CAMPAIGN}/export`, { campaign: id }))).toEqual({
        ...JSON.parse(text),
        name,
      });
  });

  test("a bad file gets its cause named, and adds nothing", async () => {
    const { gm, ids } = await preparing();
    const text = await gm.call(`GET ${CAMPAIGN}/export`, ids);
    const before = await gm.call("GET /api/campaigns");
    for (const [bad, cause] of [
      [text.slice(0, 300), "cut short"],
      ["name: A scene", "not a Trapwright campaign file"],
      [text.replace('"trapwrightCampaign": 1', '"trapwrightCampaign": 2'), "Update Trapwright"],
      [text.replace("12d8", "12d"), 'Scene 1: Trap "Burning oil"'],
    ])
      await expect(gm.call("POST /api/campaigns/import", {}, { text: bad })).rejects.toThrow(cause);
    expect(await gm.call("GET /api/campaigns")).toEqual(before);
  });

  test("a download's name cannot break its header", async () => {
    const { gm, ids } = await preparing();
    await gm.call(`PATCH ${CAMPAIGN}`, ids, { name: 'Été"\r\nX: ../1' });
    const { headers } = await gm.request(`GET ${CAMPAIGN}/export`, ids);
    expect(headers["content-disposition"]).toBe("attachment; filename*=UTF-8''%C3%A9t%C3%A9-x-1.campaign.json");
  });
});

describe("scenes", () => {
  test("are added, renamed, duplicated, deleted and brought back", async () => {
    const { gm, ids } = await preparing(scene, true);
    const listed = async () => (await gm.call(`GET ${CAMPAIGN}`, ids)).scenes.map(({ name, live }) => [name, live]);
    await gm.call(`POST ${CAMPAIGN}/scenes`, ids, { name: "Cellar" });
    await gm.call(`PATCH ${SCENE}`, ids, { name: "Hall" });
    await gm.call(`POST ${SCENE}/duplicate`, ids);
    expect(await listed()).toEqual([
      ["Hall", true],
      ["Cellar", false],
      ["Hall 2", false],
    ]);
    await gm.call(`DELETE ${SCENE}`, ids);
    expect(await listed()).toHaveLength(2);
    await gm.call(`POST ${SCENE}/restore`, ids);
    expect((await listed())[0]).toEqual(["Hall", false]);
  });

  test("the second of two tabs is refused, and loses the first nothing", async () => {
    const { gm, ids, stored } = await preparing();
    const { version, scene: opened } = await gm.call(`GET ${SCENE}`, ids);
    await gm.call(`PUT ${SCENE}`, ids, { version, scene: { ...opened, name: "First" } });
    await expect(gm.call(`PUT ${SCENE}`, ids, { version, scene: { ...opened, traps: [] } })).rejects.toThrow(/^409/);
    expect(await stored()).toEqual({ ...opened, name: "First" });
  });

  test("an import offers its heroes without replacing anyone, and a file for another game is refused", async () => {
    const { gm, ids, sheets } = await preparing();
    const before = await sheets();
    const file = {
      ...scene,
      characters: [
        { ...mara, hp: 1 },
        { ...quill, name: "Nim" },
      ],
    };
    const added = await gm.call(`POST ${CAMPAIGN}/scenes/import`, ids, { text: JSON.stringify(file) });
    expect([added.name, names(added.offered), await sheets()]).toEqual(["The oil hall 2", ["Nim"], before]);
    await expect(gm.call(`POST ${CAMPAIGN}/scenes/import`, ids, { text: JSON.stringify(orb) })).rejects.toThrow(
      "is for Eternus",
    );
    await expect(
      gm.call(`POST ${CAMPAIGN}/scenes/import`, ids, { text: "trapwright: 1\nruleset: atomc" }),
    ).rejects.toThrow("Line 2");
  });

  test("places and knowledge follow a member through a rename, a deletion and its undoing", async () => {
    const { gm, ids, of, stored } = await preparing({ ...scene, traps: [{ ...oil, knownTo: ["Quill"] }] });
    await gm.call(`PATCH ${CAMPAIGN}/party/:member`, of("Quill"), { changes: { name: "Quentin" } });
    await gm.call(`DELETE ${CAMPAIGN}/party/:member`, of("Quill"));
    expect((await stored()).traps[0].knownTo).toEqual([]);
    await gm.call(`POST ${CAMPAIGN}/party/:member/restore`, of("Quill"));
    expect(readScene(await gm.call(`GET ${SCENE}/export`, ids), rulesets).scene).toMatchObject({
      characters: [{ name: "Mara" }, { name: "Quentin", at: [2, 1] }],
      traps: [{ knownTo: ["Quentin"] }],
    });
  });

  test("a newcomer is put on the party's side of a wall, and a monster gives up their name", async () => {
    const characters = [
      { ...mara, at: [3, 0] },
      { ...mara, name: "Nim", npc: true, at: [4, 0] },
    ];
    const { gm, ids, stored } = await preparing({ ...scene, map: { grid: "..#...\n" }, characters, traps: [] });
    await gm.call(`POST ${CAMPAIGN}/party`, ids, { sheet: { name: "Nim" } });
    expect((await stored()).characters.map(({ name, at }) => `${name} ${at}`)).toEqual([
      "Mara 3,0",
      "Nim 5,0",
      "Nim 2 4,0",
    ]);
  });

  test.each([false, true])("an edit is kept, whether or not the scene is live (%s)", async (live) => {
    const { gm, ids, stored } = await preparing(scene, live);
    const edit = (step) => gm.call(`POST ${SCENE}/edits`, ids, { step });
    expect((await edit({ do: "edit", addTrap: { ...oil, name: "More oil" } })).traps).toBe(2);
    await expect(edit({ do: "edit", addTrap: oil })).rejects.toThrow("is taken");
    await expect(edit(springing)).rejects.toThrow("Only an edit");
    await gm.call(`POST ${CAMPAIGN}/live/end`, ids);
    expect(names((await stored()).traps)).toEqual(["Burning oil", "More oil"]);
  });

  test("an edit at the table is kept, unless it is undone, and play itself is not", async () => {
    const { gm, ids, table, stored } = await preparing(scene, true);
    const screen = await table();
    await screen.play(springing);
    for (const name of ["Ogre", "Imp"]) await screen.play({ do: "edit", addCharacter: { ...mara, name, npc: true } });
    await screen.play({ do: "undo" });
    await gm.call(`POST ${CAMPAIGN}/live/reset`, ids);
    expect((await stored()).characters).toMatchObject([{ at: [1, 1], hp: 220 }, { name: "Quill" }, { name: "Ogre" }]);
  });
});

test("the GM's own traps are saved, replaced, deleted, brought back, and carried to another server once", async () => {
  const [{ gm }, other] = [await serverForTest(), await serverForTest()];
  const { id } = await gm.call("POST /api/traps", {}, { ruleset: "atomic", trap: oil });
  await gm.call("POST /api/traps", {}, { ruleset: "atomic", trap: { ...oil, name: "Hot oil" }, id });
  await gm.call("POST /api/traps/import", {}, { text: JSON.stringify(orb) });
  await expect(gm.call("POST /api/traps", {}, { ruleset: "eternus", trap: oil })).rejects.toThrow(/^400/);
  await gm.call("DELETE /api/traps/:trap", { trap: id });
  expect(await gm.call("GET /api/traps")).toHaveLength(1);
  await gm.call("POST /api/traps/:trap/restore", { trap: id });
  const text = await gm.call("GET /api/traps/export");
  await other.gm.call("POST /api/traps/import", {}, { text });
  expect(await other.gm.call("POST /api/traps/import", {}, { text })).toEqual([]);
  expect((await other.gm.call("GET /api/traps")).map(({ trap }) => trap.name)).toEqual(["Orb", "Hot oil"]);
});

test("a trap from the library goes into a scene of its game", async () => {
  const { gm, ids, stored } = await preparing({ trapwright: 1, ruleset: "eternus" });
  const [addTrap] = (await gm.call("GET /api/library")).find(
    ({ ruleset, traps }) => ruleset === "eternus" && traps.length === 1,
  ).traps;
  await gm.call(`POST ${SCENE}/edits`, ids, { step: { do: "edit", addTrap } });
  expect((await stored()).traps).toEqual([addTrap]);
});
