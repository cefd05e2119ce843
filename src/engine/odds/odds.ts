import { formatChance } from "../../odds/chance.ts";
import { checkSteps } from "../../odds/limit.ts";
import type { Kinds } from "../ruleset.ts";
import { newTrap } from "../state.ts";
import { partyOf, type Situation } from "../table.ts";
import type { Chart } from "./chart.ts";

export type AdviceKind =
  "cannot-be-found" | "cannot-be-disabled" | "cannot-miss" | "one-hit-down" | "harmful-helper" | "smaller-traps";

export interface Advice {
  kind: AdviceKind;
  /** One sentence or two, with the figures behind it. */
  text: string;
}

/** Ready to print. Each row starts with a character's name. */
export interface OddsTable {
  title: string;
  columns: string[];
  rows: string[][];
}

/** What a game says of one trap. */
export interface Odds<Numbers> {
  /** For programs: what `odds --json` prints. */
  numbers: Numbers;
  /** The mean share of their full health that a character loses if it goes off on them. */
  threat: number;
  verdict: string;
  /** Sentences that go with the tables, such as who makes the best team. */
  notes: string[];
  tables: OddsTable[];
  advice: Advice[];
}

export interface TrapOdds<K extends Kinds = Kinds> extends Odds<K["odds"]> {
  name: string;
}

type Judge<K extends Kinds, Result> = {
  // A method, so that a game's rules pass for the game-free ones, as the rest of a Ruleset does.
  judge(situation: Situation<K>, trap: K["trap"], characters: readonly K["character"][]): Result;
}["judge"];

/** A game's exact odds. Each trap is judged alone, as if armed, against at least one character. */
export interface OddsRules<K extends Kinds = Kinds> {
  /** An estimate of the work in `judge`, made before any of it is done. */
  steps: Judge<K, number>;
  judge: Judge<K, Odds<K["odds"]>>;
  /** The `threat` of `judge`, for a fraction of the work. */
  threat: Judge<K, number>;
  /** Pictures of the same odds, for a screen. */
  charts?: Judge<K, Chart[]>;
}

/** There are no odds to give. The message says why. */
export class NoOddsError extends Error {
  override readonly name = "NoOddsError";
}

export const THREAT_BANDS = {
  nuisance: { least: 0.05, most: 0.15 },
  serious: { least: 0.2, most: 0.35 },
  deadly: { least: 0.45, most: 0.7 },
} as const;

export type ThreatBand = keyof typeof THREAT_BANDS;

export const BAND_NAMES = Object.keys(THREAT_BANDS) as ThreatBand[];

/** There are gaps between the bands, and a threat in one has none. */
export const bandOf = (threat: number): ThreatBand | undefined =>
  BAND_NAMES.find((band) => THREAT_BANDS[band].least <= threat && threat <= THREAT_BANDS[band].most);

/** "serious", or "between serious and deadly" */
export function threatName(threat: number): string {
  if (threat === 0) return "harmless";
  const below = BAND_NAMES.findLast((band) => THREAT_BANDS[band].most < threat);
  const above = BAND_NAMES.find((band) => THREAT_BANDS[band].least > threat);
  return bandOf(threat) ?? (below && above ? `between ${below} and ${above}` : below ? "beyond deadly" : "slight");
}

export function threatText(threat: number): string {
  const share = threat < 1 ? formatChance(threat) : `${Math.round(threat * 100)}%`;
  return `Threat: ${threatName(threat)}. If it goes off on them, a character loses ${share} of full health on average.`;
}

function rulesFor<K extends Kinds>({ ruleset }: Situation<K>, characters: readonly K["character"][]): OddsRules<K> {
  if (!ruleset.odds) throw new NoOddsError(`There are no exact odds for ${ruleset.title}.`);
  if (characters.length > 0) return ruleset.odds;
  throw new NoOddsError("The party is empty, so there are no odds to give. Add a character who is not an npc.");
}

/**
 * The odds of each trap, against the party unless other characters are given. Throws NoOddsError if there is nobody,
 * and OddsLimitError, before any work is done, if all of it together would take too long.
 */
export function oddsOf<K extends Kinds>(
  situation: Situation<K>,
  characters: readonly K["character"][] = partyOf(situation),
  traps: readonly K["trap"][] = situation.state.traps,
): TrapOdds<K>[] {
  const rules = rulesFor(situation, characters);
  checkSteps(
    traps.reduce((steps, trap) => steps + rules.steps(situation, trap, characters), 0),
    "Ask for fewer traps or characters at once, or use fewer dice.",
  );
  return traps.map((trap) => ({ name: trap.sheet.name, ...rules.judge(situation, trap, characters) }));
}

/** The mean share of their full health that a character loses if the trap goes off on them, with all at full health. */
export function threatOf<K extends Kinds>(
  situation: Situation<K>,
  trap: K["trap"],
  characters: readonly K["character"][] = partyOf(situation),
): number {
  return rulesFor(situation, characters).threat(situation, trap, characters);
}

/** A trap that is not in the scene, such as one being built, with a situation that serves for its odds and its card. */
export function withDraft<K extends Kinds>(
  { ruleset, state, stage }: Situation<K>,
  sheet: K["trap"]["sheet"],
): { situation: Situation<K>; trap: K["trap"] } {
  const trap = newTrap(ruleset, state.nextId, sheet);
  const layouts = new Map([[trap.id, ruleset.layOut(sheet, stage.setting)]]);
  return { situation: { ruleset, state: { ...state, traps: [trap] }, stage: { ...stage, layouts } }, trap };
}
