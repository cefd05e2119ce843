// What users have stored in format 1 must open, whole, in every later version. Never change or remake these files.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { wholeTilePath } from "../../src/api/maps.ts";
import { loadScene, runScene } from "../../src/index.ts";
import { serverForTest } from "../server/evening.ts";
import { scratchFolder } from "../support/command-line.ts";
import { apart, colourAt, squaresOfTile } from "../support/maps.ts";

const stored = (name) => join(import.meta.dirname, "format-1", name);
const sceneIn = (name) => loadScene(readFileSync(stored(name), "utf8"));

async function firstScene(gm, { id, scenes }) {
  return (await gm.call("GET /api/campaigns/:campaign/scenes/:scene", { campaign: id, scene: scenes[0].id })).scene;
}

async function expectPicture(gm, { map }) {
  const tile = await squaresOfTile((await gm.request(`GET ${wholeTilePath(map.picture, "0,0")}`)).bytes);
  expect(apart(tile.colour(3, 2), colourAt(3, 2))).toBeLessThan(25);
}

test("a scene of each game plays as it did", () => {
  expect(runScene(sceneIn("atomic.yaml"))).toMatchObject({
    refused: [],
    characters: { Mara: { hp: 200 - (54 + 28 + 2), at: [3, 1] } },
    traps: { "Burning oil": { status: "armed", fired: 1 }, Gong: { status: "spent" } },
  });
  expect(runScene(sceneIn("eternus.yaml"))).toMatchObject({
    refused: [],
    characters: { Pell: { sp: 600 - 60, distance: 50 } },
    traps: { Prism: { status: "active", attacks: 1 } },
  });
});

test("a campaign file comes in whole, with its picture", async () => {
  const { gm } = await serverForTest();
  const archive = await gm.upload("archive", readFileSync(stored("campaign.zip")));
  const thursdays = await firstScene(gm, await gm.call("POST /api/campaigns/import", {}, archive));
  const { characters, traps, rules, map } = sceneIn("atomic.yaml").scene;
  expect(thursdays).toMatchObject({ characters, traps, rules, map });
  await expectPicture(gm, thursdays);

  const text = readFileSync(stored("campaign.json"), "utf8");
  const sundays = await firstScene(gm, await gm.call("POST /api/campaigns/import", {}, { text }));
  const { script: _script, ...eternus } = sceneIn("eternus.yaml").scene;
  expect(sundays).toMatchObject(eternus);
});

test("a database goes on where it stopped: its seats, saved traps, picture, log, waiting roll and undo", async () => {
  const data = scratchFolder();
  copyFileSync(stored("trapwright.db"), join(data, "trapwright.db"));
  const { gm } = await serverForTest({ data });
  const { campaigns } = await gm.call("GET /api/campaigns");
  const [thursdays, sundays] = ["Thursdays", "Sundays"].map((name) => campaigns.find((each) => each.name === name));
  const { seats } = await gm.call("GET /api/campaigns/:campaign/seats", { campaign: thursdays.id });
  expect(seats).toMatchObject([{ name: "Mara", taken: true }]);
  expect(await gm.call("GET /api/traps")).toMatchObject([{ trap: { name: "Gong" } }]);
  await expectPicture(gm, await firstScene(gm, thursdays));

  const stateOf = async ({ id }) => (await gm.connect(`/socket/gm/${id}`)).shown.state;
  const table = await gm.connect(`/socket/gm/${thursdays.id}`);
  expect(table.texts.join()).toContain("Damage 54 + 28 + 2 = 84.");
  await table.send({ type: "roll", prompt: "attack/Burning oil", value: 5 }, "attack");
  await table.send({ type: "roll", prompt: "damage/Burning oil", value: 12 }, "damage");
  expect((await stateOf(thursdays)).characters[0].hp).toBe(116 - 40);
  for (let step = 0; step < 3; step++) await table.play({ do: "undo" });
  expect((await stateOf(thursdays)).characters[0]).toMatchObject({ hp: 200, at: [1, 1] });

  await (await gm.connect(`/socket/gm/${sundays.id}`)).play({ do: "round", rolls: { resist: 1, attack: 100 } });
  expect((await stateOf(sundays)).characters[0].sp).toBe(600 - 2 * 60);
});
