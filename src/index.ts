import type { Kinds, Ruleset } from "./engine/ruleset.ts";
import { type GmReport, gmReport, type PlayerReport, playerReport } from "./engine/script.ts";
import { orThrow, SceneError } from "./formats/fault.ts";
import { type JsonSchema, jsonSchemaFor } from "./formats/json-schema.ts";
import { type LoadedScene, readScene } from "./formats/scene.ts";
import { type DiceOptions, playScript } from "./formats/scene-play.ts";
import { rulesets } from "./rulesets/index.ts";

export { type Dice, DiceError, type RollRequest, roll, secureDice, seededDice, seededSource } from "./dice/index.ts";
export type { TrapCard } from "./engine/card.ts";
export { Game, type Outcome, type PendingStep, type StepInput } from "./engine/game.ts";
export {
  filterChoices,
  type Generated,
  type GeneratedTrap,
  GenerationError,
  type GenerationRequest,
  generateTraps,
  retuneTrap,
} from "./engine/generator/generation.ts";
export { type Journal, type LogLine, logOf, MemoryJournal, type StepRecord } from "./engine/journal.ts";
export {
  type Advice,
  bandOf,
  NoOddsError,
  type OddsTable,
  oddsOf,
  THREAT_BANDS,
  type ThreatBand,
  type TrapOdds,
  threatOf,
  withDraft,
} from "./engine/odds/odds.ts";
export type { PlanReport } from "./engine/simulation/comparison.ts";
export { SimulationError } from "./engine/simulation/encounter.ts";
export type { Estimate } from "./engine/simulation/estimate.ts";
export { Simulation, type SimulationOptions, type SimulationReport, simulate } from "./engine/simulation/simulation.ts";
export { mergeTallies, type Tally } from "./engine/simulation/tally.ts";
export type { Scene, State } from "./engine/state.ts";
export { displayView, type GmView, gmView, playerView, type SeatView } from "./engine/views.ts";
export type { FileFault } from "./formats/fault.ts";
export {
  type Library,
  type LibraryEntry,
  type LibraryMatch,
  type LibraryQuery,
  readLibrary,
  searchLibrary,
  trapsToAdd,
} from "./formats/library.ts";
export { situationAtStart, trapCards } from "./formats/scene-cards.ts";
export { trapOdds } from "./formats/scene-odds.ts";
export { startGame } from "./formats/scene-play.ts";
export { writeScene } from "./formats/write-scene.ts";
export { formatChance } from "./odds/chance.ts";
export { OddsLimitError } from "./odds/limit.ts";
export type { GmReport, Kinds, LoadedScene, PlayerReport, Ruleset };
export { rulesets, SceneError };

/**
 * Reads and checks a scene, given as YAML, as JSON or as an object. Throws SceneError with every fault in it.
 * Name its ruleset, and the state, steps and views have that game's types.
 */
export function loadScene(source: string | object): LoadedScene;
export function loadScene<K extends Kinds>(source: string | object, ruleset: Ruleset<K>): LoadedScene<K>;
export function loadScene(source: string | object, ruleset?: Ruleset): LoadedScene {
  const text = typeof source === "string" ? source : JSON.stringify(source);
  return orThrow(readScene(text, ruleset ? [ruleset] : rulesets));
}

/** Plays the scene's script, and gives what the GM is told. */
export function runScene<K extends Kinds>(loaded: LoadedScene<K>, options?: DiceOptions): GmReport<K> {
  return gmReport(orThrow(playScript(loaded, options)));
}

/** Plays the scene's script, and gives only what one character's player may know. */
export function runSceneAs<K extends Kinds>(
  loaded: LoadedScene<K>,
  name: string,
  options?: DiceOptions,
): PlayerReport<K> {
  const report = playerReport(orThrow(playScript(loaded, options)), name);
  if (!report.ok) throw new RangeError(report.faults[0]?.message);
  return report.value;
}

/** A JSON Schema for scene files. The package ships it as `trapwright/scene.schema.json`. */
export function sceneJsonSchema(games: readonly Ruleset[] = rulesets): JsonSchema {
  return jsonSchemaFor(games);
}
