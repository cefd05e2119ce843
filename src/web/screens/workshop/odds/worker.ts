import { expose } from "comlink";
import {
  type Generated,
  GenerationError,
  generateTraps,
  retuneTrap,
  type TuningRequest,
} from "../../../../engine/generator/generation.ts";
import type { Chart } from "../../../../engine/odds/chart.ts";
import { NoOddsError, oddsOf, type TrapOdds, withDraft } from "../../../../engine/odds/odds.ts";
import type { TrapSheet } from "../../../../engine/schema/sheets.ts";
import { SimulationError } from "../../../../engine/simulation/encounter.ts";
import { Simulation, type SimulationReport } from "../../../../engine/simulation/simulation.ts";
import type { Tally } from "../../../../engine/simulation/tally.ts";
import { stageOf } from "../../../../engine/stage.ts";
import { type State, sceneOf, type Trap } from "../../../../engine/state.ts";
import type { Situation } from "../../../../engine/table.ts";
import { threatOfEntry } from "../../../../formats/library.ts";
import { OddsLimitError } from "../../../../odds/limit.ts";
import { rulesets } from "../../../../rulesets/index.ts";

/** What was asked for, or why there is none, in words for a person. */
export type Reckoned<Value> = { value: Value; problem?: undefined } | { value?: undefined; problem: string };

export interface Judgement {
  odds: TrapOdds;
  charts: Chart[];
}

const PROGRESS_STEPS = 50;

function reckon<Value>(state: State, work: (situation: Situation) => Value): Reckoned<Value> {
  const ruleset = rulesets.find(({ id }) => id === state.ruleset);
  if (!ruleset) throw new Error(`There is no ruleset called ${state.ruleset}.`);
  try {
    return { value: work({ ruleset, state, stage: stageOf(ruleset, state) }) };
  } catch (error) {
    const expected = [NoOddsError, OddsLimitError, GenerationError, SimulationError];
    if (error instanceof Error && expected.some((kind) => error instanceof kind)) return { problem: error.message };
    throw error;
  }
}

/** Each job is given a state that holds just those who face the trap. */
const reckoner = {
  judge: (state: State, asked: Trap): Reckoned<Judgement | undefined> =>
    reckon(state, (scene) => {
      const { situation, trap: draft } = withDraft(scene, asked.sheet);
      const trap = { ...asked, id: draft.id };
      const [odds] = oddsOf(situation, state.characters, [trap]);
      return odds && { odds, charts: scene.ruleset.odds?.charts?.(situation, trap, state.characters) ?? [] };
    }),

  threats: (
    state: State,
    entries: { id: string; traps: TrapSheet[] }[],
  ): Reckoned<Map<string, number | undefined>> => ({
    value: new Map(entries.map((entry) => [entry.id, reckon(state, (scene) => threatOfEntry(scene, entry)).value])),
  }),

  /** A new trap, or else this one with new numbers. */
  fit: (state: State, request: TuningRequest, sheet?: TrapSheet): Reckoned<Generated> =>
    reckon(state, (situation) => (sheet ? retuneTrap(situation, sheet, request) : generateTraps(situation, request))),

  simulate: (
    state: State,
    sheet: TrapSheet,
    runs: number,
    onProgress: (share: number) => void,
  ): Reckoned<SimulationReport> =>
    reckon(state, ({ ruleset }) => {
      const characters = state.characters.map((who) => ruleset.party.carriedOut(who));
      const simulation = new Simulation({ ruleset, scene: { ...sceneOf(state), characters, traps: [sheet] } });
      const stride = Math.ceil(runs / PROGRESS_STEPS);
      let tallies: Tally[] = [];
      for (let first = 0; first < runs; first += stride) {
        onProgress(first / runs);
        tallies = simulation.play(first, Math.min(stride, runs - first), tallies);
      }
      return simulation.report(tallies);
    }),
};

export type Reckoner = typeof reckoner;

expose(reckoner);
