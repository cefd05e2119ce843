import * as z from "zod";
import { playOut } from "./attempt.ts";
import { readStep, readStepAs, type StepReading } from "./checking/read-step.ts";
import { plain } from "./drafts.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import type { Kinds, Ruleset } from "./ruleset.ts";
import { faultsText } from "./schema/read.ts";
import { looseField } from "./schema/tidy.ts";
import { defineStep, type TypedStep } from "./step.ts";
import type { Table } from "./table.ts";

/** One tap of the GM's, such as declaring for the whole party, is one step to take back. A script has no need of it. */
const together = defineStep({
  verb: "together",
  summary: "Plays several steps as one: all of them, or none.",
  fields: () => ({
    steps: z
      .array(z.unknown())
      .min(1)
      .max(2 * LIMITS.characters),
  }),
  play(table: Table, { steps }) {
    for (const input of steps) {
      const { ruleset, stage } = table;
      const reading = readStep(ruleset, input, stage.terrain !== undefined);
      if (!reading.ok) refuse("bad-step", faultsText(reading.faults));
      const { rule, step } = reading.value;
      if (step.rolls || step.bonuses) refuse("bad-step", "Give rolls and bonuses beside steps, not inside one.");
      playOut({ ruleset, stage, state: plain(table.state) }, table, rule, step);
    }
    if (steps.length > 1) table.log?.qualify(`(${steps.length} steps)`);
  },
});

export type Together = TypedStep<typeof together>;

/** Undefined for any other step. */
export function readTogether<K extends Kinds>(ruleset: Ruleset<K>, input: unknown): StepReading<K> | undefined {
  return looseField(input, "do") === together.verb ? readStepAs(ruleset, together, input) : undefined;
}
