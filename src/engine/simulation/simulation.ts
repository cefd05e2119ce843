import { listedDice } from "../../dice/given.ts";
import type { Dice } from "../../dice/port.ts";
import { seededDice } from "../../dice/seeded.ts";
import type { Kinds, Ruleset } from "../ruleset.ts";
import { type Stage, stageOf } from "../stage.ts";
import { type Scene, type State, startState } from "../state.ts";
import type { Table } from "../table.ts";
import { type BestPlan, bestOf, type PlanReport, reportOn } from "./comparison.ts";
import { type Encounter, encounterIn, plansNamed, SimulationError } from "./encounter.ts";
import type { Plan, Player, Tactics } from "./plan.ts";
import { count, emptyTally, type Tally } from "./tally.ts";

export const USUAL_RUNS = 10_000;
const MOST_RUNS = 1_000_000_000;
/** Below this, the interval of a mean cannot be trusted. */
const FEW_RUNS = 100;
/** The largest party can use about half of them. */
const ROLLS_FOR_A_RUN = 2 ** 16;

export interface SimulationOptions {
  /** The scene's first, unless named. */
  trap?: string | undefined;
  /** All of the game's, unless one is named. */
  plan?: string | undefined;
  /** Without one, a seed is picked, and reported. */
  seed?: string | undefined;
  /** Stands in for the seed's dice. */
  dice?: Dice | undefined;
}

export interface SimulationReport {
  trap: string;
  party: string[];
  seed: string;
  /** For each plan. */
  runs: number;
  plans: PlanReport[];
  /** Absent with only one plan, and when no plan ever got anyone past. */
  best?: BestPlan;
  /** What was assumed or left out for this scene. */
  notes: string[];
}

export function checkRuns(runs: number): number {
  if (Number.isInteger(runs) && runs >= 1 && runs <= MOST_RUNS) return runs;
  throw new SimulationError("The number of runs must be a whole number from 1 to 1,000,000,000.");
}

/**
 * A party that meets one trap over and over, by the rules of live play. A run's result depends only on the seed and
 * on the run's number, so ranges of runs can be played anywhere, in any order, and their tallies merged.
 */
export class Simulation<K extends Kinds = Kinds> {
  readonly seed: string;
  readonly #ruleset: Ruleset<K>;
  readonly #tactics: Tactics<K>;
  readonly #encounter: Encounter<K>;
  readonly #plans: readonly Plan<K>[];
  readonly #players: readonly Player<K>[];
  readonly #stage: Stage<K>;
  readonly #dice: Dice;
  readonly #notes: readonly string[];
  readonly #fullHealth: readonly number[];

  /** Throws SimulationError where there is no such trap or plan, or nobody to meet it. */
  constructor({ ruleset, scene }: { ruleset: Ruleset<K>; scene: Scene<K> }, options: SimulationOptions = {}) {
    const { tactics } = ruleset;
    if (!tactics) throw new SimulationError(`${ruleset.title} has no plans to simulate.`);
    this.#ruleset = ruleset;
    this.#tactics = tactics;
    this.#plans = plansNamed(tactics, options.plan);
    this.#encounter = encounterIn(ruleset, scene, options.trap);
    this.seed = options.seed ?? String(crypto.getRandomValues(new Uint32Array(1)));
    this.#dice = options.dice ?? seededDice(this.seed);

    const state = this.#start();
    this.#stage = stageOf(ruleset, state);
    const situation = { ruleset, state, stage: this.#stage };
    this.#players = this.#plans.map((plan) => {
      const rehearsal = this.#table(listedDice([]));
      return plan.prepare(rehearsal, trapOf(rehearsal.state));
    });
    this.#notes = [...this.#encounter.notes, ...tactics.notes(situation, trapOf(state))];
    this.#fullHealth = state.characters.map((who) => tactics.health(who));
  }

  /** Plays so many runs of each plan, numbered from `first`, and gives a tally for each: those `soFar`, added to. */
  play(first: number, runs: number, soFar: readonly Tally[] = []): Tally[] {
    const end = checkRuns(first + checkRuns(runs));
    return this.#players.map((player, at) => {
      const tally = soFar[at] ?? emptyTally();
      for (let run = first; run < end; run++) this.#playRun(player, run, tally);
      return tally;
    });
  }

  report(tallies: readonly Tally[]): SimulationReport {
    const runs = checkRuns(tallies[0]?.runs ?? 0);
    const plans = this.#plans.map((plan, at) => reportOn(plan, tallies[at] ?? emptyTally()));
    const best = plans.length > 1 && bestOf(plans.filter((_, at) => !this.#plans[at]?.retreats));
    return {
      trap: this.#encounter.trap.name,
      party: this.#encounter.party.map(({ name }) => name),
      seed: this.seed,
      runs,
      plans,
      ...(best && { best }),
      notes: [...this.#notes, ...(runs < FEW_RUNS ? ["With so few runs, the intervals of means are too narrow."] : [])],
    };
  }

  #start(): State<K> {
    const { setting, party, trap } = this.#encounter;
    const state = startState(this.#ruleset, setting, party, [trap]);
    // The sheet of a planned trap stays planned, which keeps a house rule for the GM's traps off it.
    trapOf(state).status = "armed";
    return state;
  }

  #table(dice: Dice): Table<K> {
    const state = this.#start();
    return { ruleset: this.#ruleset, state, stage: this.#stage, dice, bonuses: [], log: undefined, interrupted: [] };
  }

  #playRun(player: Player<K>, run: number, tally: Tally): void {
    const table = this.#table(diceForRun(this.#dice, run));
    const { ruleset, state } = table;
    const trap = trapOf(state);
    const ending = player.play(table, trap);
    count(tally.rounds, state.round);
    this.#tactics.playOut(table, trap);

    let down = 0;
    let damage = 0;
    let at = 0;
    for (const who of state.characters) {
      if (ruleset.isDown(who)) down += 1;
      damage += Math.max(0, (this.#fullHealth[at++] ?? 0) - this.#tactics.health(who));
    }
    tally.runs += 1;
    if (trap.fired > 0) tally.wentOff += 1;
    count(tally.endings, down === state.characters.length && ending !== "stopped" ? "down" : ending);
    count(tally.down, down);
    count(tally.damage, damage);
  }
}

/** Each run has its own stretch of the seed's rolls. */
const diceForRun = (all: Dice, run: number): Dice => ({
  roll: ({ name, owner, dice, secret, index }) =>
    all.roll({ name, owner, dice, secret, index: index + run * ROLLS_FOR_A_RUN }),
});

const trapOf = <K extends Kinds>(state: State<K>): K["trap"] => state.traps[0] as K["trap"];

/** Plays every run at once, on this thread. */
export function simulate<K extends Kinds>(
  loaded: { ruleset: Ruleset<K>; scene: Scene<K> },
  { runs = USUAL_RUNS, ...options }: SimulationOptions & { runs?: number } = {},
): SimulationReport {
  const simulation = new Simulation(loaded, options);
  return simulation.report(simulation.play(0, runs));
}
