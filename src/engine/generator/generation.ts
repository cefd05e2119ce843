import { seededSource } from "../../dice/seeded.ts";
import type { Cells } from "../../grid/region.ts";
import type { Square } from "../../grid/square.ts";
import { FreeFloor } from "../free-floor.ts";
import { BAND_NAMES, THREAT_BANDS, type ThreatBand, threatOf, withDraft } from "../odds/odds.ts";
import type { Kinds } from "../ruleset.ts";
import { foldName, quoted, sameWord, suggestion } from "../schema/words.ts";
import { partyOf, type Situation } from "../table.ts";
import { choose } from "./choosing.ts";
import { type Aim, type Fitter, missOf, type Trial } from "./fitting.ts";
import type { Idea } from "./ideas.ts";

type Sheet<K extends Kinds> = K["trap"]["sheet"];

/** What a game supplies so that traps can be generated for it. It needs `odds` too. */
export interface Generator<K extends Kinds = Kinds> {
  /** Every idea. A game whose types are free text gives them the type that is wanted. */
  ideas(situation: Situation<K>, type?: string): Idea<Sheet<K>>[];
  /** What sort of trap a sheet is, in the words of the filters. */
  sortOf(sheet: Sheet<K>): { trigger: string; types: readonly string[] };
  fitter(situation: Situation<K>, party: readonly K["character"][]): Fitter<Sheet<K>>;
  /** The squares that a trap takes up. */
  cellsOf(sheet: Sheet<K>): Cells;
  place(sheet: Sheet<K>, spot: Square, floor: FreeFloor): Sheet<K>;
}

export interface TrapFilters {
  trigger?: string | undefined;
  type?: string | undefined;
  theme?: string | undefined;
}

export interface TuningRequest {
  threat: ThreatBand;
  seed: string;
}

export interface GenerationRequest extends TuningRequest, TrapFilters {
  count?: number | undefined;
}

export interface GeneratedTrap<K extends Kinds = Kinds> {
  sheet: Sheet<K>;
  threat: number;
  inBand: boolean;
}

export interface Generated<K extends Kinds = Kinds> {
  traps: GeneratedTrap<K>[];
  /** What the GM should be told: that none is in the band, that there are fewer than asked for, and the like. */
  remarks: string[];
}

/** The request cannot be met. The message says why. */
export class GenerationError extends Error {
  override readonly name = "GenerationError";
}

const MOST_GENERATED = 100;

const percent = (share: number): number => Math.round(share * 100);

/** The band that a person typed, whatever its letter case. */
export function bandNamed(typed: string): ThreatBand {
  const band = BAND_NAMES.find((name) => sameWord(name, typed));
  if (band) return band;
  throw new GenerationError(`The threat cannot be ${quoted(typed)}.${suggestion(typed, BAND_NAMES)}`);
}

/** "serious (20–35%)" */
const bandText = (band: ThreatBand): string =>
  `${band} (${percent(THREAT_BANDS[band].least)}–${percent(THREAT_BANDS[band].most)}%)`;

function generatorOf<K extends Kinds>({ ruleset }: Situation<K>): Generator<K> {
  if (ruleset.generator) return ruleset.generator;
  throw new GenerationError(`Traps cannot be generated for ${ruleset.title}.`);
}

/** The values that each filter takes. */
export function filterChoices<K extends Kinds>(
  situation: Situation<K>,
  ideas: readonly Idea[] = generatorOf(situation).ideas(situation),
): Record<keyof TrapFilters, string[]> {
  const among = (filter: keyof TrapFilters): string[] => [...new Set(ideas.flatMap(WORDS_OF[filter]))];
  return { trigger: among("trigger"), type: among("type"), theme: among("theme").sort() };
}

const WORDS_OF: Readonly<Record<keyof TrapFilters, (idea: Idea) => readonly string[]>> = {
  trigger: (idea) => [idea.trigger],
  type: (idea) => [idea.type],
  theme: (idea) => idea.sheet.themes ?? [],
};

function ideasFor<K extends Kinds>(situation: Situation<K>, filters: TrapFilters): Idea<Sheet<K>>[] {
  const all = generatorOf(situation).ideas(situation, filters.type);
  let ideas = all;
  for (const filter of ["trigger", "type", "theme"] as const) {
    const wanted = filters[filter];
    if (wanted === undefined) continue;
    const matches = (idea: Idea): boolean => WORDS_OF[filter](idea).some((word) => sameWord(word, wanted));
    if (!all.some(matches)) {
      const choices = filterChoices(situation, all)[filter];
      const hint = suggestion(wanted, choices) || ` Use one of: ${choices.join(", ")}.`;
      throw new GenerationError(`The ${filter} cannot be ${quoted(wanted)}.${hint}`);
    }
    ideas = ideas.filter(matches);
  }
  if (ideas.length > 0) return ideas;
  throw new GenerationError("No idea for a trap passes all of those filters together. Leave one out.");
}

/** What generating and retuning both start from. */
interface Tuning<K extends Kinds> {
  band: Omit<Aim, "target">;
  random(): number;
  fitter: Fitter<Sheet<K>>;
  /** Somewhere in the middle half of the band. */
  aim(): Aim;
  judged(sheet: Sheet<K>): GeneratedTrap<K>;
}

function begin<K extends Kinds>(situation: Situation<K>, request: TuningRequest): Tuning<K> {
  const party = partyOf(situation);
  if (party.length === 0) {
    throw new GenerationError(
      "The party is empty, so there is nobody to fit a trap to. Add a character who is not an npc.",
    );
  }
  const band = THREAT_BANDS[bandNamed(request.threat)];
  const source = seededSource(request.seed);
  const random = (): number => (source.next() >>> 0) / 2 ** 32;
  return {
    band,
    random,
    fitter: generatorOf(situation).fitter(situation, party),
    aim: (): Aim => ({ ...band, target: band.least + (band.most - band.least) * (0.25 + random() / 2) }),
    judged(sheet: Sheet<K>): GeneratedTrap<K> {
      const draft = withDraft(situation, sheet);
      const threat = threatOf(draft.situation, draft.trap, party);
      return { sheet, threat, inBand: missOf({ threat }, band) === 0 };
    },
  };
}

function missRemark(subject: string, band: ThreatBand, { threat }: Trial): string {
  const cause = threat > THREAT_BANDS[band].least ? "does too much harm" : "does too little harm";
  const share = (threat * 100).toFixed(1);
  return `No legal numbers make ${subject} ${bandText(band)} for this party. The nearest ${cause}, at ${share}%, and is offered instead.`;
}

/** The name, or the name and a number, which is then added to the folded names that are taken. */
export function freeName(name: string, taken: Set<string>): string {
  let free = name;
  for (let number = 2; taken.has(foldName(free)); number++) free = `${name} ${number}`;
  taken.add(foldName(free));
  return free;
}

/** Gives each trap a name that is free and, on a map, squares that are. */
function settled<K extends Kinds>(situation: Situation<K>, sheets: Sheet<K>[], random: () => number): Sheet<K>[] {
  const generator = generatorOf(situation);
  const { terrain } = situation.stage;
  const present = situation.state.traps.map((trap) => trap.sheet);
  const names = new Set(present.map(({ name }) => foldName(name)));
  const cells = present.flatMap((sheet) => (sheet.unplaced ? [] : generator.cellsOf(sheet)));
  const floor = terrain && new FreeFloor(situation, terrain, cells);
  // Every trap gets its own square before any area spreads over the floor.
  const spots = sheets.map(() => {
    const spot = floor?.spot(random);
    if (spot) floor?.take([spot]);
    return spot;
  });
  return sheets.map((sheet, at) => {
    const named = { ...sheet, name: freeName(sheet.name, names) };
    const spot = spots[at];
    if (!floor) return named;
    if (!spot) return { ...named, unplaced: true };
    const placed = generator.place(named, spot, floor);
    floor.take(generator.cellsOf(placed));
    return placed;
  });
}

/** New traps for the scene's party. One seed gives one result. Throws GenerationError for a request that makes no sense. */
export function generateTraps<K extends Kinds>(situation: Situation<K>, request: GenerationRequest): Generated<K> {
  const { count = 1 } = request;
  if (!Number.isInteger(count) || count < 1 || count > MOST_GENERATED) {
    throw new GenerationError(`The count must be a whole number from 1 to ${MOST_GENERATED}.`);
  }
  const { band, random, fitter, aim, judged } = begin(situation, request);
  const ideas = ideasFor(situation, request)
    .map((idea) => ({ idea, order: random() }))
    .sort((one, other) => one.order - other.order)
    .map(({ idea }) => idea);
  const fits = choose(
    ideas,
    count,
    (idea) => fitter.fit(idea.sheet, aim()),
    (fit) => missOf(fit, band),
  );
  const sheets = fits.map((fit) => structuredClone(fit.sheet));
  const traps = settled(situation, sheets, random).map(judged);

  const remarks: string[] = [];
  const missed = traps.find((trap) => !trap.inBand);
  const isFiltered = (request.trigger ?? request.type ?? request.theme) !== undefined;
  if (missed) remarks.push(missRemark(isFiltered ? "such a trap" : "a trap", request.threat, missed));
  if (traps.length < count)
    remarks.push(`Only ${traps.length} of the ${count} could be made: there are no more ideas that fit.`);
  if (traps.some((trap) => trap.sheet.unplaced))
    remarks.push("The map ran out of free floor, so some are left unplaced.");
  return { traps, remarks };
}

/** The same trap, with its name, text, trigger and squares, and numbers that fit the party. It need not be in the scene. */
export function retuneTrap<K extends Kinds>(
  situation: Situation<K>,
  sheet: Sheet<K>,
  request: TuningRequest,
): Generated<K> {
  const { fitter, aim, judged } = begin(situation, request);
  const trap = judged(fitter.retune(sheet, aim()).sheet);
  const remarks = trap.inBand ? [] : [missRemark(quoted(sheet.name), request.threat, trap)];
  if (/\d/.test(sheet.notes ?? "")) remarks.push("Its notes are unchanged, and may quote the old numbers.");
  return { traps: [trap], remarks };
}
