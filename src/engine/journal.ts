import { type AddressedLine, type Line, linesFor, type Reader } from "./narration.ts";
import type { Patch } from "./patches.ts";
import type { Step } from "./step.ts";

export interface MadeRoll {
  name: string;
  owner: string;
  value: number;
  secret: boolean;
}

/** What one accepted step did, as plain JSON. It holds results, so that a corrected rule never rewrites an old game. */
export interface StepRecord {
  /** Counts from 1. */
  number: number;
  step: Step;
  /** What the step is called, as in "Undo: Mara sets off Burning oil". */
  summary: string;
  rolls: MadeRoll[];
  patches: Patch[];
  inverse: Patch[];
  /** For an undo, the lines of the step that it took back, which a redo tells again. */
  lines: AddressedLine[];
  /** For an undo, the record that it took back. */
  undid?: number;
  /** The records that an undo and a redo would now reverse. With `beneath`, they chain both histories through the journal. */
  undo: number | null;
  redo: number | null;
  /** What is next on this record's own stack once it has been reversed. */
  beneath: number | null;
}

/** Records are only ever appended. One that is no longer kept just cannot be undone. */
export interface Journal {
  last(): StepRecord | undefined;
  get(number: number): StepRecord | undefined;
  append(record: StepRecord): void;
}

export class MemoryJournal implements Journal {
  readonly records: StepRecord[];

  /** The records must be consecutive, and end with the game's last. */
  constructor(records: readonly StepRecord[] = []) {
    this.records = [...records];
  }

  last(): StepRecord | undefined {
    return this.records.at(-1);
  }

  get(number: number): StepRecord | undefined {
    return this.records[number - (this.records[0]?.number ?? 0)];
  }

  append(record: StepRecord): void {
    this.records.push(record);
  }
}

export function nextToReverse(journal: Journal, verb: "undo" | "redo"): StepRecord | undefined {
  const number = journal.last()?.[verb];
  return number === undefined || number === null ? undefined : journal.get(number);
}

type Links = Pick<StepRecord, "number" | "undo" | "redo" | "beneath">;

/** T18: a new step goes on top of what can be undone, and drops what could have been redone. */
export function linksForStep(journal: Journal): Links {
  const last = journal.last();
  const number = (last?.number ?? 0) + 1;
  return { number, undo: number, redo: null, beneath: last?.undo ?? null };
}

export function reversal(journal: Journal, verb: "undo" | "redo", target: StepRecord): StepRecord {
  const { summary, lines, rolls } = target;
  const common = {
    ...linksForStep(journal),
    step: { do: verb },
    summary,
    lines,
    rolls,
    patches: target.inverse,
    inverse: target.patches,
  };
  if (verb === "redo") return { ...common, redo: target.beneath };
  return {
    ...common,
    undid: target.number,
    undo: target.beneath,
    redo: common.number,
    beneath: journal.last()?.redo ?? null,
  };
}

/** The lines that a record adds to one reader's log. */
export function linesOf(record: StepRecord, reader: Reader): Line[] {
  if (record.undid !== undefined) return reader === "gm" ? [{ text: `Undo: ${record.summary}.` }] : [];
  const lines = linesFor(reader, record.lines);
  return record.step.do === "redo" && reader === "gm" ? [{ text: `Redo: ${record.summary}.` }, ...lines] : lines;
}

export interface LogLine extends Line {
  /** Only the GM's log keeps the lines of a step that was taken back. */
  undone?: true;
}

export function logOf(records: readonly StepRecord[], reader: Reader): LogLine[] {
  const undone = new Set(records.map((record) => record.undid));
  return records.flatMap((record): LogLine[] => {
    const lines = linesOf(record, reader);
    if (!undone.has(record.number)) return lines;
    return reader === "gm" ? lines.map((line) => ({ ...line, undone: true })) : [];
  });
}
