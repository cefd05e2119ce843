import { expect, test } from "vitest";
import { writeTraps } from "../../src/formats/campaign.ts";
import { mara, oil } from "../support/hall.ts";
import { evening, scene, serverForTest } from "./evening.ts";

const CAMPAIGN = "/api/campaigns/:campaign";
const SCENE = `${CAMPAIGN}/scenes/:scene`;

/** Each quote is four bytes once its file is quoted in a request, so a trap weighs 80 kB. */
const wordy = (count, name = "Trap") =>
  Array.from({ length: count }, (_, i) => ({ ...oil, name: `${name} ${i}`, notes: '"'.repeat(20_000) }));

async function preparing(value = scene) {
  const server = await serverForTest();
  const game = await evening(server, value, { start: false });
  const add = async (fields) =>
    (await server.gm.call(`POST ${CAMPAIGN}/scenes`, game.ids, { name: "More", scene: { ...value, ...fields } })).id;
  return { ...game, gm: server.gm, add };
}

test("a scene that has outgrown a scene file is exported so that it reads back", async () => {
  const { gm, ids, add } = await preparing();
  const large = { ...ids, scene: await add({ traps: wordy(110) }) };
  const text = await gm.call(`GET ${SCENE}/export`, large);
  const imported = await gm.call(`POST ${CAMPAIGN}/scenes/import`, ids, { text });
  expect(imported.scene).toEqual({ ...(await gm.call(`GET ${SCENE}`, large)).scene, name: "More 2" });
  const whole = { text: await gm.call(`GET ${CAMPAIGN}/export`, ids) };
  await expect(gm.call(`POST ${CAMPAIGN}/scenes/import`, ids, whole)).rejects.toThrow("whole campaign");
});

test("a full campaign reads back, and refuses to grow until a scene is deleted", { timeout: 120_000 }, async () => {
  const { gm, ids, add, table, state } = await preparing();
  const added = [];
  for (let i = 0; i < 4; i++) added.push({ ...ids, scene: await add({ traps: wordy(158) }) });
  await expect(gm.call(`POST ${SCENE}/duplicate`, added[0])).rejects.toThrow("50 MB");
  const text = await gm.call(`GET ${CAMPAIGN}/export`, ids);
  expect((await gm.call("POST /api/campaigns/import", {}, { text })).scenes).toHaveLength(5);

  await gm.call(`POST ${SCENE}/start`, ids);
  const screen = await table();
  const edit = { do: "edit", addTraps: wordy(30, "New") };
  await expect(screen.play(edit)).rejects.toThrow("50 MB");
  expect((await state()).traps).toHaveLength(1);
  await gm.call(`DELETE ${SCENE}`, added[0]);
  await screen.play(edit);
  await expect(gm.call(`POST ${SCENE}/restore`, added[0])).rejects.toThrow("50 MB");
});

test("a scene with no room for the party does not spoil its campaign's export", async () => {
  const { gm, ids, add } = await preparing();
  const horde = Array.from({ length: 199 }, (_, i) => ({ ...mara, name: `Rat ${i}`, npc: true }));
  await add({ characters: horde });
  const text = await gm.call(`GET ${CAMPAIGN}/export`, ids);
  expect((await gm.call("POST /api/campaigns/import", {}, { text })).scenes[1].monsters).toBe(199);
});

const trapsFile = (traps) => ({ text: writeTraps(traps.map((trap) => ({ ruleset: "atomic", trap }))) });

test("a GM keeps 5,000 traps, which can be changed and read back, and no more", { timeout: 120_000 }, async () => {
  const { gm } = await serverForTest();
  const many = Array.from({ length: 5000 }, (_, i) => ({ ...oil, name: `Trap ${i}` }));
  const [first, second] = await gm.call("POST /api/traps/import", {}, trapsFile(many));
  const another = { ruleset: "atomic", trap: oil };
  await expect(gm.call("POST /api/traps", {}, another)).rejects.toThrow("at most 5000");
  await expect(gm.call("POST /api/traps/import", {}, trapsFile([oil]))).rejects.toThrow("at most 5000");
  await gm.call("POST /api/traps", {}, { ...second, trap: { ...oil, name: "Renamed" } });
  await gm.call("DELETE /api/traps/:trap", { trap: first.id });
  await gm.call("POST /api/traps", {}, another);
  await expect(gm.call("POST /api/traps/:trap/restore", { trap: first.id })).rejects.toThrow("at most 5000");

  const text = await gm.call("GET /api/traps/export", {});
  expect(await (await serverForTest()).gm.call("POST /api/traps/import", {}, { text })).toHaveLength(5000);
});

test("an import that takes a GM's traps past 50 MB adds none of them", { timeout: 120_000 }, async () => {
  const { gm } = await serverForTest();
  await gm.call("POST /api/traps/import", {}, trapsFile(wordy(600)));
  await expect(gm.call("POST /api/traps/import", {}, trapsFile(wordy(60, "New")))).rejects.toThrow("50 MB");
  expect(await gm.call("GET /api/traps", {})).toHaveLength(600);
});
