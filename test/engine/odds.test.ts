import { expect, test } from "vitest";
import { threatName } from "../../src/engine/odds/odds.ts";
import { bandOf, loadScene, oddsOf, startGame, threatOf, trapOdds, withDraft } from "../../src/index.ts";
import { hall, mara, oil } from "../support/hall.ts";

test("a game in play is judged as it stands, and a spent trap as if armed", () => {
  const game = startGame(loadScene(hall));
  game.play(hall.script[0]);
  expect(oddsOf(game)[0].numbers.characters.Mara).toMatchObject({ hit: 1, down: 0 });
  game.play({ do: "adjust", who: "Mara", set: { hp: 40 } });
  expect(oddsOf(game)[0].numbers.characters.Mara).toMatchObject({ down: 1 });
});

test("the odds can be asked for the monsters", () => {
  const game = startGame(loadScene({ ...hall, characters: [mara, { ...mara, name: "Ghoul", npc: true }] }));
  const monsters = game.state.characters.filter(({ sheet }) => sheet.npc);
  expect(Object.keys(oddsOf(game, monsters)[0].numbers.characters)).toEqual(["Ghoul"]);
});

test("a draft has the odds that it would have in the scene", () => {
  const loaded = loadScene({ ...hall, traps: [{ ...oil, difficulty: 12 }] });
  const { situation, trap } = withDraft(startGame(loadScene(hall)), loaded.scene.traps[0]);
  expect(oddsOf(situation)).toEqual(trapOdds(loaded));
  expect(threatOf(situation, trap)).toBeCloseTo((0.55 * 66 + 0.05 * 108) / 220, 12);
});

test.each([
  [0, undefined, "harmless"],
  [0.01, undefined, "slight"],
  [0.05, "nuisance", "nuisance"],
  [0.17, undefined, "between nuisance and serious"],
  [0.35, "serious", "serious"],
  [0.7, "deadly", "deadly"],
  [1.2, undefined, "beyond deadly"],
])("a threat of %f is in band %s, and reads %s", (threat, band, name) => {
  expect([bandOf(threat), threatName(threat)]).toEqual([band, name]);
});
