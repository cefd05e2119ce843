import type { ApiError } from "../api/values.ts";
import { Rejection, type RejectionKind } from "../campaign/rejection.ts";
import { codeOf, isDiskFault } from "../store/data-folder.ts";

const MOST_FAULTS = 100;

const STATUSES: Readonly<Record<RejectionKind, number>> = {
  invalid: 400,
  "signed-out": 401,
  forbidden: 403,
  missing: 404,
  conflict: 409,
  "not-saved": 507,
};

const BY_STATUS: Readonly<Record<number, string>> = {
  404: "There is nothing at this address.",
  413: "That is too large for Trapwright to take.",
  429: "That was too much at once. Wait a minute, and try again.",
};

const NOT_SAVED = "That could not be saved, so nothing has changed. The disk may be full: make room, and try again.";

/** What a caller is told of an error. From 500 up it is our trouble, and is worth logging. */
export function failure(error: unknown): { status: number; body: ApiError } {
  if (error instanceof Rejection) {
    const faults = error.faults
      .slice(0, MOST_FAULTS)
      .map((fault) =>
        "path" in fault ? { ...fault, path: fault.path.filter((key) => typeof key !== "symbol") } : fault,
      );
    return { status: STATUSES[error.kind], body: { message: error.message, ...(faults.length > 0 && { faults }) } };
  }
  if (isDiskFault(error)) return { status: STATUSES["not-saved"], body: { message: NOT_SAVED } };
  const status = error instanceof Error && "statusCode" in error ? Number(error.statusCode) : 500;
  if (status < 500) return { status, body: { message: BY_STATUS[status] ?? "That request could not be read." } };
  return { status: 500, body: { message: "Trapwright met a fault of its own, and nothing has changed." } };
}

/** Requests are never logged, so no key, code or cookie can reach a log line. */
export function logLine(error: unknown): string {
  if (isDiskFault(error)) return `Trapwright could not write to its data folder (${codeOf(error)}). Is the disk full?`;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
