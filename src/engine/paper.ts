import type { CardEntry } from "./card.ts";
import type { OddsTable } from "./odds/odds.ts";

/** Something to keep count of with a pencil. */
export interface Track {
  label: string;
  /** The caption of each box to tick. */
  boxes: string[];
  /** A number to count down from, on a line. */
  from?: number;
}

/** What a game adds to a trap's card so that it can be run with no computer. */
export interface PaperAids {
  /** The labels of the card's entries and the titles of the odds' tables that paper can do without. */
  omitted: string[];
  /** Tables to roll on. A row is a roll, a result and a remark. */
  lookups: OddsTable[];
  procedure: CardEntry[];
  /** What each character needs on the dice. */
  targets: OddsTable;
  tracks: Track[];
}

export const numberedBoxes = (count: number): string[] => Array.from({ length: count }, (_, at) => String(at + 1));

/** "14+": the least that a die must show. It may be more than the die has, since help and bonuses can make that up. */
export const leastRoll = (bonus: number, target: number): string => `${Math.max(1, target - bonus)}+`;
