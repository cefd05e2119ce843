import type { Kinds, Ruleset } from "./engine/ruleset.ts";
import type { CharacterSheet } from "./engine/schema/sheets.ts";
import { quoted, sameName } from "./engine/schema/words.ts";
import { type GmReport, gmReport, type PlayerReport, playerReport } from "./engine/script.ts";
import { orThrow, SceneError } from "./formats/fault.ts";
import { type JsonSchema, jsonSchemaFor } from "./formats/json-schema.ts";
import { readParty } from "./formats/party/read.ts";
import { printoutOf, type SheetKind } from "./formats/print/sheets.ts";
import { type PrintFormat, WRITERS } from "./formats/print/writers.ts";
import { type LoadedScene, readScene } from "./formats/scene.ts";
import { situationAtStart } from "./formats/scene-cards.ts";
import { type DiceOptions, playScript } from "./formats/scene-play.ts";
import { rulesets } from "./rulesets/index.ts";

export { replaceParty } from "./campaign/other-party.ts";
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
export { partyTemplate, writeParty } from "./formats/party/write.ts";
export { situationAtStart, trapCards } from "./formats/scene-cards.ts";
export { trapOdds } from "./formats/scene-odds.ts";
export { startGame } from "./formats/scene-play.ts";
export { MapFileError, readUniversalVtt } from "./formats/universal-vtt.ts";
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

/**
 * Reads a party from CSV, or from cells pasted out of a spreadsheet. `notes` tell what was left out or taken on trust.
 * Throws SceneError, whose lines and columns are the spreadsheet's.
 */
export function loadParty<K extends Kinds>(
  text: string,
  ruleset: Ruleset<K>,
): { sheets: K["character"]["sheet"][]; notes: string[] };
export function loadParty(text: string, ruleset: Ruleset): { sheets: CharacterSheet[]; notes: string[] } {
  const { sheets, notes } = orThrow(readParty(text, ruleset));
  return { sheets, notes };
}

export interface PrintOptions {
  /** A whole HTML page unless given. */
  format?: PrintFormat;
  /** The GM's cards unless given. Only a `handout` is safe to show to players. */
  sheet?: SheetKind;
  /** Only the trap of this name. */
  trap?: string;
}

/** Pages to print or to paste, for the scene as it starts. */
export function printScene<K extends Kinds>(loaded: LoadedScene<K>, options: PrintOptions = {}): string {
  const { format = "html", sheet = "gm", trap } = options;
  const situation = situationAtStart(loaded);
  const traps = situation.state.traps.filter((each) => trap === undefined || sameName(each.sheet.name, trap));
  if (trap !== undefined && traps.length === 0) throw new RangeError(`There is no trap named ${quoted(trap)}.`);
  return WRITERS[format](printoutOf(situation, sheet, traps));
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
