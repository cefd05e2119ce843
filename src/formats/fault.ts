/** A place in a text, counted from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** One thing wrong with a file: where it is, and a sentence that names the cause. */
export interface FileFault extends Position {
  readonly message: string;
}

/** What reading a file gives: the thing asked for, or every fault in it, never a part of both. */
export type Reading<T> = ({ readonly ok: true } & T) | { readonly ok: false; readonly faults: readonly FileFault[] };

/** Every fault in a scene, for callers that would sooner catch than check. */
export class SceneError extends Error {
  override readonly name = "SceneError";
  readonly faults: readonly FileFault[];

  constructor(faults: readonly FileFault[]) {
    super(faults.map(({ line, message }) => `Line ${line}: ${message}`).join("\n"));
    this.faults = faults;
  }
}

export function orThrow<T>(reading: Reading<T>): T {
  if (!reading.ok) throw new SceneError(reading.faults);
  return reading;
}
