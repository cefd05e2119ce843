import type { Reading } from "../engine/schema/read.ts";
import type { Fault } from "../engine/schema/tidy.ts";
import type { FileFault } from "../formats/fault.ts";

export type RejectionKind = "invalid" | "signed-out" | "forbidden" | "missing" | "conflict" | "not-saved";

/** A request that cannot be met, and has changed nothing. Its message is for a person. */
export class Rejection extends Error {
  readonly kind: RejectionKind;
  readonly faults: readonly (Fault | FileFault)[];

  constructor(kind: RejectionKind, message: string, faults: readonly (Fault | FileFault)[] = []) {
    super(message);
    this.kind = kind;
    this.faults = faults;
  }
}

export function reject(kind: RejectionKind, message: string): never {
  throw new Rejection(kind, message);
}

export function rejectFaults(faults: readonly (Fault | FileFault)[]): never {
  const [first, ...others] = faults;
  const line = first && "line" in first ? `Line ${first.line}: ` : "";
  const more = others.length > 0 ? ` (And ${others.length} more.)` : "";
  throw new Rejection("invalid", `${line}${first?.message}${more}`, faults);
}

export const accepted = <Value>(reading: Reading<Value>): Value =>
  reading.ok ? reading.value : rejectFaults(reading.faults);
