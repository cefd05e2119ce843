import { deepStrictEqual, ok } from "node:assert/strict";
import { parseDocument } from "yaml";
import { partyOf } from "../../src/engine/table.ts";
import { readCampaign, readTraps, writeCampaign } from "../../src/formats/campaign.ts";
import { readDocument } from "../../src/formats/document.ts";
import { readScene } from "../../src/formats/scene.ts";
import * as trapwright from "../../src/index.ts";
import { exampleTexts, GAMES, libraryValues, playedScenes } from "./good-scenes.ts";
import { mutateText } from "./mutate-text.ts";
import { mutatorFrom } from "./mutate-value.ts";
import { assertSound, refusal, type Target, unless } from "./target.ts";

const { rulesets, NoOddsError, OddsLimitError } = trapwright;

const WORDS = [...new Set(exampleTexts.join().match(/[a-z-]+/gi))];

/** Does with a scene all that the screens and commands do. */
function play(loaded: trapwright.LoadedScene): void {
  assertSound(trapwright.trapCards(loaded), "cards");
  assertSound(
    unless([NoOddsError, OddsLimitError], () => trapwright.trapOdds(loaded)),
    "odds",
  );
  const game = trapwright.startGame(loaded, { seed: "fuzz" });
  for (const step of loaded.scene.script) assertSound(game.play(step), step.do);
  assertSound([trapwright.gmView(game), trapwright.displayView(game)], "views");
  for (const character of partyOf(game)) assertSound(trapwright.playerView(game, character), "seat");
}

function takeScene(text: string): number {
  const loaded = readScene(text, rulesets);
  if (!loaded.ok) return refusal(loaded);
  play(loaded);
  // Writing costs as much as all the rest, so only some are written.
  if (text.length % 8 === 0) deepStrictEqual(trapwright.loadScene(trapwright.writeScene(loaded)).scene, loaded.scene);
  return 1;
}

/** Whatever both can read, another parser must read alike. */
function takeSceneText(text: string): number {
  const ours = text.length % 4 === 0 && !/\r|%YAML|\de\d{3}/.test(text) ? readDocument(text) : undefined;
  const theirs = ours?.ok ? parseDocument(text.replace(/\n?$/, "\n"), { merge: true, stringKeys: true }) : undefined;
  if (ours?.ok && theirs?.errors.length === 0) deepStrictEqual(ours.value, theirs.toJS({ maxAliasCount: -1 }));
  return takeScene(text);
}

export const sceneTexts = (): Target<string> => ({
  make: (luck) => mutateText(luck, luck.pick(exampleTexts), WORDS),
  take: takeSceneText,
});

export function sceneValues(): Target<string> {
  const games = GAMES.map((game) => {
    const good = playedScenes(game, 8);
    return { good, mutate: mutatorFrom([...good, ...libraryValues(game)]) };
  });
  return {
    make(luck) {
      const { good, mutate } = luck.pick(games);
      return JSON.stringify(mutate(luck, luck.pick(good)));
    },
    take: takeScene,
  };
}

/** Campaign files, and files of the GM's own traps. */
export function campaigns(): Target<string> {
  const good = GAMES.flatMap((game) => playedScenes(game, 0)).flatMap((value): unknown[] => {
    const { ruleset, scene } = trapwright.loadScene(value);
    const party = scene.characters.slice(0, 1).map(({ at: _, ...sheet }) => sheet);
    const traps = value.traps?.slice(0, 1).map((trap) => ({ ruleset: ruleset.id, trap }));
    const campaign = writeCampaign({ ruleset, name: "Thursdays", party, scenes: [{ ...scene, script: [] }] });
    return [JSON.parse(campaign), { trapwrightTraps: 1, traps }];
  });
  const mutate = mutatorFrom(good);
  return {
    make(luck) {
      const value = luck.pick(good);
      return luck.oneIn(4) ? mutateText(luck, JSON.stringify(value), WORDS) : JSON.stringify(mutate(luck, value));
    },
    take(text) {
      const traps = readTraps(text, rulesets, 10);
      if (traps.ok) return 1;
      refusal(traps);
      const campaign = readCampaign(text, rulesets, 10);
      if (!campaign.ok) return refusal(campaign);
      ok(readCampaign(writeCampaign(campaign.value), rulesets, 10).ok, "its export cannot be imported");
      return 1;
    },
  };
}
