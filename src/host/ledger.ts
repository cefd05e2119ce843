import { linesOf, type StepRecord } from "../engine/journal.ts";
import type { Reader } from "../engine/narration.ts";
import { patched } from "../engine/patches.ts";
import { sameValue } from "../engine/same-value.ts";
import type { State } from "../engine/state.ts";
import { CLEAR_DESK, type Desk, type Sender } from "./desk.ts";
import type { LogEntry } from "./protocol.ts";

/** Counted for each reader alone, so that how much they are shown never depends on steps that they were not told of. */
const LINES_KEPT = 300;
const IDS_KEPT = 256;
const HANDFUL = 32;

/** What one accepted command changed, as plain JSON. */
export interface Entry {
  sender: Sender;
  id: string;
  record?: StepRecord | undefined;
  desk?: Desk | undefined;
}

/** A table at one moment, as plain JSON. With the entries since, it brings the table back. */
export interface Checkpoint {
  state: State;
  desk: Desk;
  /** The number of the last record, or 0. */
  lastRecord: number;
  /** By reader: the end of their log. */
  logs: Record<string, LogEntry[]>;
  /** By sender: how many of their commands were accepted, and the last ids. */
  receipts: Record<string, { count: number; ids: string[] }>;
}

export type LogChange = { drop: number; add: LogEntry[] };

export const firstCheckpoint = (state: State): Checkpoint => ({
  state,
  desk: CLEAR_DESK,
  lastRecord: 0,
  logs: {},
  receipts: {},
});

function logChange(record: StepRecord, reader: Reader): LogChange {
  const takenBack = record.undid !== undefined && reader !== "gm";
  const drop = takenBack ? record.lines.filter((line) => line.to.includes(reader)).length : 0;
  const add: LogEntry[] = linesOf(record, reader);
  if (add[0]) add[0].opens = true;
  return { drop, add };
}

/** Readers who are told the same share one change, which is then kept and written out once. */
function logChanges(record: StepRecord): Map<Reader, LogChange> {
  const gms = logChange(record, "gm");
  const changes = new Map<Reader, LogChange>().set("gm", gms);
  let last = gms;
  for (const line of record.lines) {
    for (const reader of line.to) {
      if (changes.has(reader)) continue;
      const change = logChange(record, reader);
      if (!sameValue(change, last)) last = change;
      changes.set(reader, last);
    }
  }
  return changes;
}

/** Old items go a handful at a time, as taking one off the front moves all the rest. */
function keep<Item>(items: Item[], item: Item, least: number): void {
  if (items.push(item) >= least + HANDFUL) items.splice(0, HANDFUL);
}

/** Notes an entry that is on disk in everything but the state, and returns how each log changed. */
export function enter(ledger: Checkpoint, { sender, id, record, desk }: Entry): Map<Reader, LogChange> {
  const receipts = ledger.receipts[sender] ?? { count: 0, ids: [] };
  ledger.receipts[sender] = receipts;
  receipts.count += 1;
  keep(receipts.ids, id, IDS_KEPT);
  ledger.desk = desk ?? ledger.desk;
  if (!record) return new Map();
  ledger.lastRecord = record.number;
  const changes = logChanges(record);
  for (const [reader, { drop, add }] of changes) {
    const log = ledger.logs[reader] ?? [];
    ledger.logs[reader] = log;
    if (drop > 0) log.length = Math.max(0, log.length - drop);
    for (const line of add) keep(log, line, LINES_KEPT);
  }
  return changes;
}

/** Applies stored results, and never plays a rule. It takes the checkpoint over. */
export function replay(checkpoint: Checkpoint, entries: Iterable<Entry>): Checkpoint {
  const patches: StepRecord["patches"][] = [];
  for (const entry of entries) {
    enter(checkpoint, entry);
    if (entry.record) patches.push(entry.record.patches);
  }
  checkpoint.state = patched(checkpoint.state, patches.flat());
  return checkpoint;
}
