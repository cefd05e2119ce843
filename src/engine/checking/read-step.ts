import { MAX_MAP_SIDE } from "../../grid/plan.ts";
import { routeLength } from "../../grid/route.ts";
import { LIMITS } from "../limits.ts";
import { findCharacter, findTrap } from "../lookup.ts";
import { TOO_LONG } from "../march.ts";
import { rollKey } from "../rolls.ts";
import type { Kinds, RollKind, Ruleset } from "../ruleset.ts";
import { failed, type Reading, readWith } from "../schema/read.ts";
import { type Fault, fieldNamed, isRecord, looseField, type Path } from "../schema/tidy.ts";
import { foldName, foldWord, nearestWord, quoted, sameWord, suggestion } from "../schema/words.ts";
import { namedIn, type Step, type StepRule } from "../step.ts";
import { stepRulesOf } from "../steps/index.ts";
import type { Situation, Table } from "../table.ts";
import { strayRoll } from "../table-narration.ts";

export type StepReading<K extends Kinds> = Reading<{ rule: StepRule<K>; step: Step }>;

const suits = (rule: StepRule, mapped: boolean | undefined): boolean =>
  mapped === undefined || rule.needs === undefined || (rule.needs === "map") === mapped;

/** The form that knows most of the fields given; of equals, the first that suits the scene. */
function nearestForm<Rule extends StepRule>(
  forms: readonly Rule[],
  keys: string[],
  mapped: boolean | undefined,
): Rule | undefined {
  if (forms.length === 1) return forms[0];
  const score = (form: Rule): number =>
    keys.filter((key) => fieldNamed(form.schema().shape, key) !== undefined).length + (suits(form, mapped) ? 0.5 : 0);
  const scores = forms.map(score);
  return forms[scores.indexOf(Math.max(...scores))];
}

function rollKindOf(ruleset: Pick<Ruleset, "rolls">, name: string): RollKind | undefined {
  return Object.entries(ruleset.rolls).find(([known]) => sameWord(known, name))?.[1];
}

const givenRollKeys = (step: Step): string[] => (isRecord(step.rolls) ? Object.keys(step.rolls) : []);

/** A given roll that is not needed is ignored, so a slip in its name would silently leave it to the program. */
function rollNameFaults(ruleset: Ruleset, step: Step): Fault[] {
  const known = Object.keys(ruleset.rolls);
  const fault = (key: string, path: Path, always: boolean): Fault[] => {
    const { name } = rollKey(key);
    if (rollKindOf(ruleset, name) || !(always || nearestWord(name, known))) return [];
    return [{ path, message: `no roll is called ${quoted(name)}.${suggestion(name, known)}` }];
  };
  return [
    ...givenRollKeys(step).flatMap((key) => fault(key, ["rolls", key], false)),
    ...(step.bonuses ?? []).flatMap((bonus, index) => fault(bonus.roll, ["bonuses", index, "roll"], true)),
  ];
}

function whyStray(situation: Situation, key: string): string | undefined {
  const { name, owner } = rollKey(key);
  const kind = rollKindOf(situation.ruleset, name);
  if (!kind) return `No roll in this game is called ${quoted(name)}.`;
  const find = kind.owner === "trap" ? findTrap : findCharacter;
  if (owner === undefined || find(situation, owner)) return undefined;
  return `It belongs to a ${kind.owner}, and none is called ${quoted(owner)}.`;
}

/** A given roll that no rule could ask for is ignored like any that is not needed, but the GM is told. */
export function tellStrayRolls(table: Table, step: Step): void {
  for (const key of givenRollKeys(step)) {
    const why = whyStray(table, key);
    if (why) table.log?.tell(strayRoll, { key, why });
  }
}

/** The least that the move can be, wherever on a map it starts. */
function shortestLength({ path = [], by }: Step): number {
  if (by) return routeLength([0, 0], [by]);
  const [first] = path;
  if (!first) return 0;
  const onMap = (coordinate: number): number => Math.min(Math.max(coordinate, 0), MAX_MAP_SIDE - 1);
  return routeLength([onMap(first[0]), onMap(first[1])], path);
}

function stepFaults(ruleset: Ruleset, step: Step): Fault[] {
  const faults = step.rolls || step.bonuses ? rollNameFaults(ruleset, step) : [];
  const named = new Set<string>();
  const twice = namedIn(step).find((name) => named.size === named.add(foldName(name)).size);
  if (twice !== undefined) faults.push({ path: ["who"], message: `${quoted(twice)} is named twice.` });
  if (shortestLength(step) > LIMITS.squaresInAMove) faults.push({ path: [step.by ? "by" : "path"], message: TOO_LONG });
  return faults;
}

/** Checks a step, and finds the rule that plays it. `mapped` is undefined where it is not known. */
export function readStep<K extends Kinds>(
  ruleset: Ruleset<K>,
  raw: unknown,
  mapped: boolean | undefined,
): StepReading<K> {
  const verb = looseField(raw, "do");
  if (!isRecord(raw) || typeof verb !== "string") return failed([], "do is missing: a step looks like { do: round }.");
  const rules = stepRulesOf(ruleset);
  const forms = rules.filter((each) => each.verb === foldWord(verb));
  const rule = nearestForm(forms, Object.keys(raw), mapped);
  if (!rule) {
    const verbs = [...new Set(rules.map((each) => each.verb))];
    return failed(["do"], `${ruleset.title} has no step ${quoted(verb)}.${suggestion(verb, verbs)}`);
  }
  if (!suits(rule, mapped)) {
    const other = forms.find((form) => suits(form, mapped));
    const fields = Object.keys(other?.schema().shape ?? {}).filter((key) => !["do", "rolls", "bonuses"].includes(key));
    const hint = other ? ` Here it takes ${fields.join(", ")}.` : "";
    return failed(
      [],
      `this ${rule.verb} ${mapped ? "is for a scene with no map" : "needs a map, and the scene has none"}.${hint}`,
    );
  }
  return readStepAs(ruleset, rule, raw);
}

export function readStepAs<K extends Kinds>(ruleset: Ruleset<K>, rule: StepRule<K>, raw: unknown): StepReading<K> {
  const reading = readWith(rule.schema(), raw);
  if (!reading.ok) return reading;
  const faults = stepFaults(ruleset, reading.value);
  return faults.length > 0 ? { ok: false, faults } : { ok: true, value: { rule, step: reading.value } };
}
