import type { Kinds } from "../engine/ruleset.ts";
import type { CharacterSheet } from "../engine/schema/sheets.ts";
import { includesName, quoted } from "../engine/schema/words.ts";
import type { LoadedScene } from "../formats/scene.ts";
import { heroesOf, withParty } from "./casting.ts";

/**
 * The scene with these characters in place of its own party, and beside its monsters. Its script goes if anyone whom it
 * could name has gone. Throws RangeError if there is no room for one of them.
 */
export function replaceParty<K extends Kinds>(
  loaded: LoadedScene<K>,
  sheets: readonly K["character"]["sheet"][],
): LoadedScene<K>;
export function replaceParty(loaded: LoadedScene, sheets: readonly CharacterSheet[]): LoadedScene {
  const { ruleset, scene: own } = loaded;
  const members = sheets.map((sheet, at) => ({ id: String(at), sheet }));
  const scene = withParty(ruleset, { scene: own, names: {} }, members);
  const names = heroesOf(scene).map(({ name }) => name);
  const left = sheets.find(({ name }) => !includesName(names, name));
  if (left) throw new RangeError(`The ${own.map ? "map" : "scene"} has no room for ${quoted(left.name)}.`);
  const keepsScript = heroesOf(own).every(({ name }) => includesName(names, name));
  return { ...loaded, scene: keepsScript ? scene : { ...scene, script: [] } };
}
