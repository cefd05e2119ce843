import { produceWithPatches } from "immer";
import { BadRoll, listedDice, namedDice, RollsNeeded, splitDice } from "../dice/given.ts";
import type { Dice, RollRequest } from "../dice/port.ts";
import { tellStrayRolls } from "./checking/read-step.ts";
import { lookAfterStep } from "./fog.ts";
import type { MadeRoll } from "./journal.ts";
import { type AddressedLine, StepLog } from "./narration.ts";
import { narrowed, type Patch } from "./patches.ts";
import { Refusal } from "./refusal.ts";
import type { Kinds } from "./ruleset.ts";
import type { Stage } from "./stage.ts";
import type { State } from "./state.ts";
import type { Step, StepRule } from "./step.ts";
import type { Situation, Table } from "./table.ts";

/** Rolls that people have made by hand, in the order asked, and the secret ones that the program made among them. */
export interface RollsSoFar {
  byHand: readonly number[];
  secret: readonly number[];
}

/** The step's own `rolls` come first. With `soFar`, an open roll that nobody has given stops the step. */
function diceFor({ rolls }: Step, program: Dice, soFar: RollsSoFar | undefined, secrets: MadeRoll[]): Dice {
  const listed = Array.isArray(rolls) ? rolls : [];
  let dice = program;
  if (soFar)
    dice = splitDice(listedDice([...listed, ...soFar.byHand]), recording(listedDice(soFar.secret, program), secrets));
  else if (listed.length > 0) dice = splitDice(listedDice(listed, program), program);
  return rolls && !Array.isArray(rolls) ? namedDice(rolls, dice) : dice;
}

function recording(dice: Dice, made: MadeRoll[]): Dice {
  return {
    roll(request) {
      const value = dice.roll(request);
      made.push({ name: request.name, owner: request.owner, value, secret: request.secret });
      return value;
    },
    prepare: (batch) => dice.prepare?.(batch),
  };
}

export type Attempt<K extends Kinds> =
  | { ended: "refused"; refusal: Refusal }
  | { ended: "waiting"; needs: readonly RollRequest[]; secret: number[]; lines: AddressedLine[] }
  | {
      ended: "played";
      state: State<K>;
      stage: Stage<K>;
      result: { summary: string; rolls: MadeRoll[]; lines: AddressedLine[]; patches: Patch[]; inverse: Patch[] };
    };

/** A rule, and all that follows every step. `before` is the table as it stood. */
export function playOut<K extends Kinds>(before: Situation<K>, table: Table<K>, rule: StepRule<K>, step: Step): void {
  rule.play(table, step);
  table.ruleset.afterStep?.(table);
  lookAfterStep(before, table);
}

/** Plays a rule on a draft, which is thrown away unless the rule runs to its end. */
export function attempt<K extends Kinds>(
  situation: Situation<K>,
  rule: StepRule<K>,
  step: Step,
  program: Dice,
  soFar?: RollsSoFar,
): Attempt<K> {
  const rolls: MadeRoll[] = [];
  const secrets: MadeRoll[] = [];
  const { ruleset } = situation;
  const table: Table<K> = {
    ruleset,
    state: situation.state,
    stage: situation.stage,
    dice: recording(diceFor(step, program, soFar, secrets), rolls),
    bonuses: step.bonuses ?? [],
    log: undefined,
    interrupted: [],
  };
  const log = new StepLog(table);
  table.log = log;
  try {
    const [state, patches, inverse] = produceWithPatches(situation.state, (draft: State<K>) => {
      table.state = draft;
      playOut(situation, table, rule, step);
      tellStrayRolls(table, step);
    });
    return {
      ended: "played",
      state,
      stage: table.stage,
      result: {
        summary: log.summary,
        rolls,
        lines: log.lines,
        patches: narrowed(patches, situation.state, state),
        inverse: narrowed(inverse, state, situation.state),
      },
    };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { ended: "refused", refusal: thrown };
    if (thrown instanceof BadRoll) return { ended: "refused", refusal: new Refusal("bad-roll", thrown.message) };
    if (thrown instanceof RollsNeeded)
      return { ended: "waiting", needs: thrown.needs, secret: secrets.map((made) => made.value), lines: log.lines };
    throw thrown;
  }
}
