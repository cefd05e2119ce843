import type { ReadStep } from "../engine/game.ts";
import { characterNamed, findCharacter } from "../engine/lookup.ts";
import { Refusal, refuse, refuseIf } from "../engine/refusal.ts";
import type { Character } from "../engine/state.ts";
import type { Step } from "../engine/step.ts";
import { checked, pick, trapPlayFields } from "../engine/steps/amending.ts";
import type { Request, Turn } from "./desk.ts";
import type { Command } from "./protocol.ts";
import { playStep } from "./real-dice.ts";

const MOST_REQUESTS_EACH = 5;

/** What only the GM can put on a trap. */
const NOT_FOR_DESIGNS = ["then", "notes", "overrides"];

export function readOrRefuse(turn: Turn, input: unknown, seat?: number): ReadStep {
  const read = turn.game.read(input, seat);
  if (read instanceof Refusal) throw read;
  return read;
}

function file(turn: Turn, from: Character, id: string, request: Omit<Request, "key" | "from">): void {
  const isWish = (each: Pick<Request, "kind">): boolean => each.kind === "on" || each.kind === "back";
  // A new wish to go on or back replaces the last.
  const kept = turn.desk.requests.filter((each) => !(each.from === from.id && isWish(each) && isWish(request)));
  if (kept.filter((each) => each.from === from.id).length >= MOST_REQUESTS_EACH) {
    refuse("too-many", "You have several requests waiting already. Take one back first.");
  }
  turn.desk = { ...turn.desk, requests: [...kept, { key: `${from.sheet.name}/${id}`, from: from.id, ...request }] };
}

function close(turn: Turn, closed: readonly Request[]): void {
  turn.desk = {
    ...turn.desk,
    requests: turn.desk.requests.filter((each) => !closed.some(({ key }) => key === each.key)),
  };
}

function requestAt(turn: Turn, key: string, concerns: (request: Request) => boolean = () => true): Request {
  return (
    turn.desk.requests.find((each) => each.key === key && concerns(each)) ??
    refuse("not-asked", "That is no longer being asked.")
  );
}

/** A seat's step is played at once, unless it must wait for the GM or for its helpers. */
export function seatStep(turn: Turn, from: Character, id: string, input: unknown): void {
  const read = readOrRefuse(turn, input, from.id);
  const { rule, step, sent } = read;
  const needsGm = turn.desk.holding || rule.needsApproval === true;
  if (!needsGm && !step.helpers?.length) {
    playStep(turn, read);
    return;
  }
  refuseIf(turn.game.whyNot(step));
  const helpers = (step.helpers ?? []).map((name) => ({ id: characterNamed(turn.game, name).id, agreed: false }));
  file(turn, from, id, { kind: "step", step, sent, helpers, needsGm });
}

export function ask(turn: Turn, from: Character, id: string, { wish, note }: Extract<Command, { type: "ask" }>): void {
  if (wish !== "other" && turn.game.ruleset.isDown(from)) refuse("down", `${from.sheet.name} is down.`);
  file(turn, from, id, { kind: wish, ...(note && { note }), helpers: [], needsGm: true });
}

/** The name is checked against no other trap's until the GM decides, or a guess could find a hidden one. */
export function offerDesign(turn: Turn, from: Character, id: string, raw: unknown): void {
  const { ruleset, stage } = turn.game;
  const offered = checked("The design", ruleset.schemas.trap, raw);
  const designer = from.sheet.name;
  const own = pick(offered, (field) => !(field in trapPlayFields(ruleset)) && !NOT_FOR_DESIGNS.includes(field));
  const sheet = checked("The design", ruleset.schemas.trap, {
    ...own,
    name: `${designer}'s ${offered.name}`,
    planned: true,
    designer,
  });
  const [fault] = ruleset.trapFaults(sheet, undefined);
  if (fault) refuse("bad-change", `The design: ${fault.message}`);
  const unplaced = ruleset.trapFaults(sheet, stage.terrain).length > 0;
  const { step } = readOrRefuse(turn, { do: "edit", addTrap: unplaced ? { ...sheet, unplaced } : sheet });
  file(turn, from, id, { kind: "design", step, note: sheet.name, helpers: [], needsGm: true });
}

export function agree(turn: Turn, helper: Character, key: string, agrees: boolean): void {
  const request = requestAt(turn, key, (each) => each.helpers.some(({ id }) => id === helper.id));
  const helpers = request.helpers.map((each) => (each.id === helper.id ? { ...each, agreed: true } : each));
  if (agrees && (request.needsGm || helpers.some((each) => !each.agreed))) {
    turn.desk = {
      ...turn.desk,
      requests: turn.desk.requests.map((each) => (each === request ? { ...each, helpers } : each)),
    };
    return;
  }
  close(turn, [request]);
  if (!agrees || !request.sent) {
    turn.notices.set(request.from, `${helper.sheet.name} will not help.`);
    return;
  }
  // Things may have changed since it was asked. The reason is the lead's to hear, as the helper may not know the trap.
  const refusal = turn.game.whyNot(request.sent, { seat: request.from });
  if (refusal) turn.notices.set(request.from, refusal.message);
  else playStep(turn, readOrRefuse(turn, request.sent, request.from));
}

export function withdraw(turn: Turn, from: Character, key: string): void {
  close(turn, [requestAt(turn, key, (each) => each.from === from.id)]);
}

const stepOf = (turn: Turn, request: Request): Step | undefined =>
  request.sent ? readOrRefuse(turn, request.sent, request.from).step : request.step;

/** The player hears the same words whatever step the GM resolved it with, or with none. */
export function decide(
  turn: Turn,
  { requests: keys, accepts, step: input, note }: Extract<Command, { type: "decide" }>,
): void {
  const requests = keys.map((key) => requestAt(turn, key));
  const asked = accepts && input === undefined ? requests.flatMap((request) => stepOf(turn, request) ?? []) : [];
  if (asked.length > 1) refuse("bad-message", "Steps are approved one at a time.");
  const step = accepts && input !== undefined ? readOrRefuse(turn, input).step : asked[0];
  close(turn, requests);
  for (const { from } of requests) {
    if (findCharacter(turn.game, from))
      turn.notices.set(from, note ? `The GM says: ${note}` : `The GM says ${accepts ? "yes" : "no"}.`);
  }
  if (step) playStep(turn, readOrRefuse(turn, step));
}
