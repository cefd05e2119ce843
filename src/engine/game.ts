import { freeze } from "immer";
import { listedDice } from "../dice/given.ts";
import type { Dice, RollRequest } from "../dice/port.ts";
import { secureDice } from "../dice/secure.ts";
import { attempt, type RollsSoFar } from "./attempt.ts";
import { readStep } from "./checking/read-step.ts";
import { everyoneLooks } from "./fog.ts";
import { type Journal, linksForStep, MemoryJournal, nextToReverse, reversal, type StepRecord } from "./journal.ts";
import type { AddressedLine } from "./narration.ts";
import { patched } from "./patches.ts";
import { Refusal } from "./refusal.ts";
import type { Kinds, Ruleset } from "./ruleset.ts";
import { faultsText } from "./schema/read.ts";
import { stepFromSeat } from "./seat-step.ts";
import { type Stage, stageOf } from "./stage.ts";
import { type Scene, type State, stateOf } from "./state.ts";
import type { Step, StepRule } from "./step.ts";
import type { TableStep } from "./steps/index.ts";
import type { Situation } from "./table.ts";
import { readTogether, type Together } from "./together.ts";

/** A step that stopped for real dice, as plain JSON. It holds secret rolls, so it is for the GM's side alone. */
export interface PendingStep extends RollsSoFar {
  step: Step;
}

export type Outcome =
  | { status: "played"; record: StepRecord }
  | { status: "refused"; reason: string; message: string }
  /** Nothing has changed. `lines` are the facts so far. */
  | { status: "waiting"; needs: readonly RollRequest[]; lines: AddressedLine[]; pending: PendingStep };

export interface GameOptions<K extends Kinds = Kinds> {
  /** Makes every roll that is not given. The system's secure source, unless you choose another. */
  dice?: Dice;
  journal?: Journal;
  /** One that was built for this edition of the state, which saves building it again. */
  stage?: Stage<K>;
}

export interface PlayOptions {
  /** Stop and name the open rolls that are not given, instead of making them. */
  byHand?: boolean;
  /** The name or id of the character whose player sent the step. They name traps by their own labels. */
  seat?: string | number;
}

/** A step of the table or of this game. Anything else, such as parsed JSON, is checked in the same way. */
export type StepInput<K extends Kinds> = TableStep | K["step"] | Together | Step;

export interface ReadStep<K extends Kinds = Kinds> {
  rule: StepRule<K>;
  /** With the GM's names in it. */
  step: Step;
  /** With the sender's. */
  sent: Step;
}

const refused = ({ reason, message }: Refusal): Outcome => ({ status: "refused", reason, message });

/** One scene in play. Its state is immutable, and each accepted step appends one record to its journal. */
export class Game<K extends Kinds = Kinds> implements Situation<K> {
  readonly ruleset: Ruleset<K>;
  readonly journal: Journal;
  readonly #dice: Dice;
  #state: State<K>;
  #stage: Stage<K>;

  /** Resumes from a saved state. For undo, give a journal with its last few records. */
  constructor(
    ruleset: Ruleset<K>,
    state: State<K>,
    { dice = secureDice(), journal = new MemoryJournal(), stage }: GameOptions<K> = {},
  ) {
    this.ruleset = ruleset;
    this.journal = journal;
    this.#dice = dice;
    this.#state = freeze(state, true);
    this.#stage = stage ?? stageOf(ruleset, state);
  }

  static start<K extends Kinds>(ruleset: Ruleset<K>, scene: Scene<K>, options?: Omit<GameOptions, "stage">): Game<K> {
    const state = { ...stateOf(ruleset, scene), seen: {} };
    const stage = stageOf(ruleset, state);
    everyoneLooks({ ruleset, state, stage });
    return new Game(ruleset, state, { ...options, stage });
  }

  get state(): State<K> {
    return this.#state;
  }

  get stage(): Stage<K> {
    return this.#stage;
  }

  /** A step that is not well formed is refused as `bad-step`. */
  play(input: StepInput<K>, { byHand = false, seat }: PlayOptions = {}): Outcome {
    return this.playRead(this.read(input, seat), { byHand });
  }

  /** Plays what `read` has just returned, without checking it again. */
  playRead(read: ReadStep<K> | Refusal, { byHand = false }: Pick<PlayOptions, "byHand"> = {}): Outcome {
    return this.#play(read, byHand ? { byHand: [], secret: [] } : undefined);
  }

  /** Plays a waiting step again, with what the dice showed in the order asked. It may stop for more. */
  answer({ step, byHand, secret }: PendingStep, values: readonly number[]): Outcome {
    return this.#play(this.read(step), { byHand: [...byHand, ...values], secret });
  }

  /** Why the step would be refused, if it would. It changes nothing and rolls nothing. */
  whyNot(input: StepInput<K>, { seat }: Pick<PlayOptions, "seat"> = {}): Refusal | undefined {
    const read = this.read(input, seat);
    if (read instanceof Refusal) return read;
    if (this.#reversal(read.step)) return undefined;
    const tried = attempt(this.#situation, read.rule, { ...read.step, rolls: undefined }, listedDice([]));
    return tried.ended === "refused" ? tried.refusal : undefined;
  }

  /** The checked step, with the GM's names in it, and the rule that would play it. */
  read(input: unknown, seat?: string | number): ReadStep<K> | Refusal {
    const reading =
      readTogether(this.ruleset, input) ?? readStep(this.ruleset, input, this.#stage.terrain !== undefined);
    if (!reading.ok) return new Refusal("bad-step", faultsText(reading.faults));
    const { rule, step } = reading.value;
    if (seat === undefined) return { rule, step, sent: step };
    try {
      return { rule, step: stepFromSeat(this, seat, rule, step), sent: step };
    } catch (thrown) {
      if (thrown instanceof Refusal) return thrown;
      throw thrown;
    }
  }

  /** This moment, which later steps leave as it is. */
  get #situation(): Situation<K> {
    return { ruleset: this.ruleset, state: this.#state, stage: this.#stage };
  }

  #reversal({ do: verb }: Step): StepRecord | undefined {
    if (verb !== "undo" && verb !== "redo") return undefined;
    const target = nextToReverse(this.journal, verb);
    return target && reversal(this.journal, verb, target);
  }

  #play(read: ReadStep<K> | Refusal, soFar: RollsSoFar | undefined): Outcome {
    if (read instanceof Refusal) return refused(read);
    const { rule, step } = read;
    const reversed = this.#reversal(step);
    if (reversed) {
      const state = patched(this.#state, reversed.patches);
      return this.#accept(
        reversed,
        state,
        state.edition === this.#state.edition ? this.#stage : stageOf(this.ruleset, state, this.#stage),
      );
    }
    const tried = attempt(this.#situation, rule, step, this.#dice, soFar);
    if (tried.ended === "refused") return refused(tried.refusal);
    if (tried.ended === "played")
      return this.#accept(Object.assign(linksForStep(this.journal), { step }, tried.result), tried.state, tried.stage);
    const { needs, lines, secret } = tried;
    return { status: "waiting", needs, lines, pending: { step, byHand: soFar?.byHand ?? [], secret } };
  }

  /** The journal comes first: if it cannot keep the record, the game has not changed. */
  #accept(record: StepRecord, state: State<K>, stage: Stage<K>): Outcome {
    this.journal.append(record);
    this.#state = state;
    this.#stage = stage;
    return { status: "played", record };
  }
}
