import type * as z from "zod";
import { LIMITS } from "../limits.ts";
import { type Fault, isRecord, type Path, tidy } from "./tidy.ts";
import { counted, quoted, suggestion } from "./words.ts";

export type Reading<Value> = { ok: true; value: Value } | { ok: false; faults: Fault[] };

export const failed = (path: Path, message: string): { ok: false; faults: Fault[] } => ({
  ok: false,
  faults: [{ path, message }],
});

export const faultsText = (faults: readonly Fault[]): string => faults.map((fault) => fault.message).join(" ");

/** The faults of each item in turn, until there are as many as anyone would read. */
export function faultsAmong<Item>(
  items: readonly Item[],
  find: (item: Item, index: number) => readonly Fault[],
): Fault[] {
  const faults: Fault[] = [];
  for (const [index, item] of items.entries()) {
    if (faults.length >= LIMITS.faults) break;
    for (const fault of find(item, index)) faults.push(fault);
  }
  return faults;
}

/** Checks what a person wrote against a schema, and says in plain words everything that is wrong with it. */
export function readWith<Value>(schema: z.ZodType<Value>, raw: unknown, path: Path = []): Reading<Value> {
  const faults: Fault[] = [];
  const tidied = tidy(schema, raw, path, faults);
  if (faults.length >= LIMITS.faults) return { ok: false, faults };
  const parsed = schema.safeParse(tidied, { error: problem, jitless: true });
  if (parsed.success) return faults.length === 0 ? { ok: true, value: parsed.data } : { ok: false, faults };
  return { ok: false, faults: faults.concat(parsed.error.issues.flatMap((issue) => faultsOf(issue, path))) };
}

function faultsOf(issue: z.core.$ZodIssue, parent: Path): Fault[] {
  const path = [...parent, ...issue.path];
  if (issue.code === "invalid_union") {
    const wrongForm = (each: z.core.$ZodIssue): boolean => each.path.length === 0 && each.code === "invalid_type";
    const nearest = issue.errors.findLast((branch) => !branch.some(wrongForm)) ?? issue.errors[0];
    if (nearest) return nearest.flatMap((each) => faultsOf(each, path));
  }
  const last = path.at(-1);
  const field = path.findLast((key) => typeof key === "string") ?? "this";
  const subject = typeof last === "number" ? `an entry of ${String(field)}` : String(field);
  return [{ path, message: `${subject} ${issue.message}` }];
}

const WANTED: Readonly<Record<string, string>> = {
  int: "a whole number",
  number: "a number",
  string: "text",
  boolean: "true or false",
  array: "a list",
  tuple: "a square, such as [4, 1]",
  object: "a set of fields",
  record: "a set of fields",
};

function described(input: unknown): string {
  if (Array.isArray(input)) return "a list";
  if (isRecord(input)) return "a set of fields";
  if (input === Number.POSITIVE_INFINITY || input === Number.NEGATIVE_INFINITY) return "one of that size";
  return typeof input === "string" ? quoted(input) : String(input);
}

/** The rest of a sentence that starts with the field's name. */
function problem(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing.";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${WANTED[issue.expected] ?? issue.expected}, not ${described(issue.input)}.`;
    case "invalid_value":
      return `cannot be ${described(issue.input)}.${suggestion(String(described(issue.input)).replaceAll('"', ""), issue.values.map(String))}`;
    case "too_small":
      if (typeof issue.input !== "number") return issue.minimum === 1 ? "cannot be empty." : "is too short.";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, not ${issue.input}.`;
    case "too_big": {
      const most = Number(issue.maximum);
      if (typeof issue.input === "number") return `must be at most ${most}, not ${issue.input}.`;
      return `can hold at most ${typeof issue.input === "string" ? counted(most, "letter") : counted(most, "entry", "entries")}.`;
    }
    default:
      return undefined;
  }
}
