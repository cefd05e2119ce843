import { formatDice } from "../dice/notation.ts";
import type { Cells } from "../grid/region.ts";
import type { Square } from "../grid/square.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import { type Roll, rollText, sumText } from "./rolls.ts";
import type { Kinds } from "./ruleset.ts";
import { sameValue } from "./same-value.ts";
import { capitalised } from "./schema/words.ts";
import { everySeat, type Seat } from "./seats.ts";
import type { Stage } from "./stage.ts";
import type { Character, Trap } from "./state.ts";
import type { Situation } from "./table.ts";

/** `danger` is a trap going off, `story` is text to read aloud, and `aside` is the GM's "why not". */
export type Tone = "good" | "bad" | "danger" | "story" | "aside";

/** One line of a log. */
export interface Line {
  text: string;
  /** The dice and each bonus by name. */
  detail?: string;
  tone?: Tone;
  /** A roll to show large. */
  die?: { dice: string; natural: number; total: number };
  cue?: Cue;
}

/** What a map shows as its line is told. */
export type Cue =
  | { show: "travel"; who: string; route: readonly Square[] }
  | { show: "burst"; area: Cells }
  | { show: "mark"; who: string; text: string };

type Words = string | (Line & { headline?: string });

/** How one kind of fact is told. With no `audience` it is for the GM alone. A `player` that is `gm` itself is worded once. */
export type Narration<Fact, K extends Kinds = Kinds> = {
  gm(fact: Fact): Words;
  /** Facts with the same key are told once in a step. */
  once?(fact: Fact): string;
} & (
  | { audience?: never; player?: never }
  | { audience(fact: Fact, seat: Seat<K>): boolean; player(fact: Fact, seat: Seat<K>): Words }
);

/** A line as it is kept, with its readers: `gm`, `display` and characters' ids. */
export interface AddressedLine extends Line {
  to: Reader[];
}

export type Reader = "gm" | "display" | number;

export interface Narrator<K extends Kinds = Kinds> {
  /** Narrates at once, since what a seat may know can change later in the same step. */
  tell<Fact>(narration: Narration<Fact, K>, fact: Fact): void;
  /** Keeps a place for lines that come first but are known last, such as where a move ends. */
  reserve(): (tell: () => void) => void;
  /** Counts tests of a trap against a character, before they are made. Too many refuse the step. */
  count(tests: number): void;
  /** Adds to what the step is called. */
  qualify(words: string): void;
}

export const everyone = (): boolean => true;

/** Those who know the trap, and can see whoever the fact is about. */
export const knowers = ({ trap, who }: { trap: Trap; who?: Character }, seat: Seat): boolean =>
  seat.knows(trap) && (!who || seat.sees(who));

/** Those who can see what a character does. */
export const onlookers = ({ who }: { who: Character }, seat: Seat): boolean => seat.sees(who);

/** The character, unless it is a monster that this seat cannot see. */
export const inSight = <Who extends Character>(seat: Seat, who: Who | undefined): Who | undefined =>
  who && seat.sees(who) ? who : undefined;

export const dieOf = ({ dice, natural, total }: Roll): NonNullable<Line["die"]> => ({
  dice: formatDice(dice),
  natural,
  total,
});

/** "Mara searches: 9 + 5 = 14." */
export const rolled = (deed: string, roll: Roll): Line => ({
  text: `${deed}: ${sumText(roll)}.`,
  detail: rollText(roll),
  die: dieOf(roll),
});

export const squareText = ([x, y]: readonly [number, number]): string => `[${x}, ${y}]`;

const wordsOf = (words: Words): Exclude<Words, string> => (typeof words === "string" ? { text: words } : words);

const sayTheSame = (one: Line, other: Line): boolean =>
  one.text === other.text &&
  one.detail === other.detail &&
  one.tone === other.tone &&
  one.die?.natural === other.die?.natural &&
  sameValue(one.cue, other.cue);

/** A cue is copied, since it may hold parts of the draft. */
function addressed(words: Line, reader: Reader): AddressedLine {
  const line = Object.assign(lineOf(words), { to: [reader] });
  if (line.cue) line.cue = JSON.parse(JSON.stringify(line.cue));
  return line;
}

/** A copy of the line alone, without its readers or its headline. */
function lineOf({ text, detail, tone, die, cue }: Line): Line {
  const line: Line = { text };
  if (detail !== undefined) line.detail = detail;
  if (tone) line.tone = tone;
  if (die) line.die = die;
  if (cue) line.cue = cue;
  return line;
}

/** Collects one step's lines. */
export class StepLog<K extends Kinds> implements Narrator<K> {
  readonly lines: AddressedLine[] = [];
  readonly #situation: Situation<K>;
  readonly #told = new Set<string>();
  /** Counts the lines that `reserve` has set aside too. */
  #length = 0;
  #tests = 0;
  #headline: string | undefined;
  #seated: { stage: Stage<K>; seats: Seat<K>[] } | undefined;

  constructor(situation: Situation<K>) {
    this.#situation = situation;
  }

  /** What the step is called when it is undone. */
  get summary(): string {
    return this.#headline ?? this.lines[0]?.text.replace(/\.$/, "") ?? "";
  }

  count(tests: number): void {
    this.#tests += tests;
    if (this.#tests > LIMITS.testsInAStep || this.#length > LIMITS.linesInAStep)
      refuse(
        "too-much",
        "More would happen than one step can hold. Play it with fewer characters, or in shorter moves.",
      );
  }

  qualify(words: string): void {
    this.#headline = `${this.summary} ${words}`;
  }

  /** Who has a seat changes only with the stage. */
  #seats(): Seat<K>[] {
    const { stage } = this.#situation;
    if (this.#seated?.stage !== stage) this.#seated = { stage, seats: everySeat(this.#situation) };
    return this.#seated.seats;
  }

  #admits(aside: string): boolean {
    if (this.#told.has(aside)) return false;
    if (this.#told.add(aside).size <= LIMITS.asidesInAStep) return true;
    this.lines.push({ text: "There are too many more such notes to list.", tone: "aside", to: ["gm"] });
    return false;
  }

  tell<Fact>(narration: Narration<Fact, K>, fact: Fact): void {
    if (narration.once && (this.#told.size > LIMITS.asidesInAStep || !this.#admits(narration.once(fact)))) return;
    const words = wordsOf(narration.gm(fact));
    this.#headline ??= words.headline;
    const gms = addressed(words, "gm");
    const versions = [gms];
    if (narration.audience) {
      for (const seat of this.#seats()) {
        if (!narration.audience(fact, seat)) continue;
        const reader = seat.self?.id ?? "display";
        const theirs = narration.player === narration.gm ? gms : wordsOf(narration.player(fact, seat));
        const kept = versions.find((version) => sayTheSame(version, theirs));
        if (kept) kept.to.push(reader);
        else versions.push(addressed(theirs, reader));
      }
    }
    this.#length += versions.length;
    this.lines.push(...versions);
    this.count(narration.audience ? this.#seats().length : 0);
  }

  reserve(): (tell: () => void) => void {
    const place = this.lines.length;
    return (tell) => {
      const later = this.lines.splice(place);
      tell();
      for (const line of later) this.lines.push(line);
    };
  }
}

/** A seat's label for a trap at the start of a sentence. */
export const labelFirst = (seat: Seat, trap: Trap): string => capitalised(seat.label(trap));

export function linesFor(reader: Reader, lines: readonly AddressedLine[]): Line[] {
  return lines.filter((line) => line.to.includes(reader)).map(lineOf);
}
