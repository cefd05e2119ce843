import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../../../src/dice/index.ts";
import { oddsOf, threatOf } from "../../../../src/engine/odds/odds.ts";
import { eternus, sequenceChance } from "../../../../src/rulesets/eternus/index.ts";
import { setOff } from "../../../../src/rulesets/eternus/rules/going-off.ts";
import { round } from "../../../../src/rulesets/eternus/rules/round.ts";
import { expectAgreement, expectExactly, situationOf, tableFor } from "../../../support/odds.ts";

// biome-ignore format: one character to a line
const [ilsa, una] = [
  { name: "Ilsa", sp: 600, armor: 90, type: "agility", abilities: { intellect: 20 }, perception: 30, speed: 10, detectTraps: 50, tools: "kit" },
  { name: "Una", sp: 250, armor: 70, type: "intellect", abilities: { intellect: 30 }, perception: 22, speed: 7, detectTraps: 20, tools: ["intellect"] },
];
const orb = { name: "Orb", percent: 45, pl: 5, type: "intellect", trigger: "heat", style: "power" };
const meeting = (characters, more = {}) => situationOf(eternus, { characters, traps: [{ ...orb, ...more }] });
const judged = (characters, more = {}) => oddsOf(meeting(characters, more))[0];
const actionsWith = (counters) => counters.map((counter, at) => ({ name: `Action ${at}`, counter }));

test("each single roll follows the tables", () => {
  const { Ilsa, Una } = judged([ilsa, una]).numbers.characters;
  expectExactly(Ilsa, { detect: 0.25, disarm: 0.25, deactivate: 0.25, findBox: 0.33, initiative: 0.25 });
  expectExactly(Ilsa, { hit: (0.25 * 0.34 + 0.75 * 0.59) * 0.31, sequence: 0.103515625 });
  expectExactly(Una, { detect: 0.3, disarm: 0.3, deactivate: 0.55, findBox: 0.5, initiative: 0.1 });
});

test("only deactivating needs the tool, and a lock stops both it and disarming", () => {
  const { Ilsa } = judged([{ ...ilsa, tools: [] }]).numbers.characters;
  expect(Ilsa).toMatchObject({ detect: 0.25, disarm: 0.25, deactivate: 0, sequence: 0, solo: { deactivated: 0 } });
  const situation = meeting([ilsa]);
  situation.state.traps[0].locked = true;
  expect(oddsOf(situation)[0].numbers.characters.Ilsa).toMatchObject({ detect: 0.25, disarm: 0, deactivate: 0 });
});

test("a sequence by turns matches a tree of every roll", () => {
  for (const [successes, failures] of [1, 2, 5].flatMap((each) => [1, 3, 4].map((other) => [each, other]))) {
    const situation = meeting([una, ilsa], { overrides: { successes, failures } });
    const from = (good, bad) => {
      const chance = (good + bad) % 2 === 0 ? 0.55 : 0.25;
      if (good === successes || bad === failures) return Number(good === successes);
      return chance * from(good + 1, bad) + (1 - chance) * from(good, bad + 1);
    };
    const { traps, characters } = situation.state;
    expect(sequenceChance(situation, traps[0], characters)).toBeCloseTo(from(0, 0), 12);
  }
});

/** Ilsa alone against a tier 3 trap, by following each branch of each round with the state spelled out. */
function soloByBruteForce({ sp, speed, perception, boxFound, damage, successes, failures, counters }) {
  const share = (faces, sides) => Math.max(0, Math.min(sides, faces)) / sides;
  const right = Math.max(...counters.map((counter) => counters.filter((each) => each === counter).length)) / 6;
  const then = (branches, next) =>
    branches.flatMap(([chance, state]) =>
      state.sp === 0 || state.good === successes
        ? [[chance, state]]
        : next(state).map(([part, change]) => [chance * part, { ...state, ...change }]),
    );
  const either = (chance, yes, no) => [
    [chance, yes],
    [1 - chance, no],
  ];
  const look = () => either(share(perception + 3, 100), { found: true }, {});
  const work = ({ found, bonus, good, bad }) =>
    found && bad < failures
      ? either(bonus ? 0.5 : 0.25, { good: good + 1, bonus: false }, { bad: bad + 1, bonus: false })
      : [[1, {}]];
  const attack = (state) => [
    [right, { bonus: true }],
    ...either((state.fast ? 0.34 : 0.59) * 0.31, { sp: Math.max(0, state.sp - damage) }, {}).map(([chance, change]) => [
      (1 - right) * chance,
      change,
    ]),
  ];
  const only = (fast, step) => (state) => (state.fast === fast ? step(state) : [[1, {}]]);
  const initiative = () => either(share(speed - 5, 20), { fast: true }, { fast: false });
  let branches = [[1, { sp, found: boxFound, bonus: false, good: 0, bad: 0, fast: false }]];
  for (let played = 0; played < 10; played++) {
    const merged = new Map();
    for (const [chance, state] of [look, initiative, only(true, work), attack, only(false, work)].reduce(
      then,
      branches,
    )) {
      const key = JSON.stringify({ ...state, fast: false });
      if (chance > 0) merged.set(key, (merged.get(key) ?? 0) + chance);
    }
    branches = [...merged].map(([key, chance]) => [chance, JSON.parse(key)]);
  }
  const mean = (of) => branches.reduce((sum, [chance, state]) => sum + chance * of(state), 0);
  return {
    deactivated: mean((state) => state.good === successes),
    down: mean((state) => state.sp === 0),
    outlasted: mean((state) => state.sp > 0 && state.good < successes),
    meanDamage: mean((state) => sp - state.sp),
  };
}

test("solo matches brute force, for tiny and huge damage, any tallies and shared counters", () => {
  const cases = fc.record({
    sp: fc.constantFrom(1, 180, 361, 1e9),
    speed: fc.constantFrom(0, 10, 30),
    perception: fc.constantFrom(-10, 30, 99),
    boxFound: fc.boolean(),
    damage: fc.constantFrom(0, 1, 180, 1e9),
    successes: fc.integer({ min: 1, max: 4 }),
    failures: fc.integer({ min: 1, max: 3 }),
    counters: fc.array(fc.constantFrom("duck", "jump", "roll"), { minLength: 6, maxLength: 6 }),
  });
  fc.assert(
    fc.property(cases, (each) => {
      const { sp, speed, perception, boxFound, counters, ...overrides } = each;
      const trap = { boxFound, overrides, actions: actionsWith(counters) };
      expectExactly(
        judged([{ ...ilsa, sp, speed, perception }], trap).numbers.characters.Ilsa.solo,
        soloByBruteForce(each),
      );
    }),
    { seed: 4, numRuns: 40 },
  );
});

test.each([
  ["a fresh trap", ilsa, {}],
  ["a frail character", una, {}],
  ["tallies from earlier play", ilsa, { boxFound: true, successes: 2, failures: 1 }],
])("seeded play agrees with solo and with its third round: %s", (_, sheet, live) => {
  const actions = actionsWith(["jump", "Hold breath", "duck", "hold-breath", "roll", "dive"]);
  const situation = meeting([{ ...sheet, distance: 0 }], { actions });
  Object.assign(situation.state.traps[0], live);
  const { solo, rounds } = oddsOf(situation)[0].numbers.characters[sheet.name];
  const runs = Array.from({ length: 3000 }, (_, run) => {
    const table = tableFor(situation, seededDice(`orb ${run}`));
    const [who] = table.state.characters;
    const [trap] = table.state.traps;
    setOff(table, trap, who);
    let lockedEarly = false;
    while (trap.status === "active") {
      Object.assign(who, { counter: "hold-breath", action: { kind: "deactivate", trap: trap.id } });
      round(table);
      if (trap.roundsActive === 3) lockedEarly = trap.locked && who.sp > 0;
    }
    const deactivated = trap.status === "deactivated";
    const down = who.sp === 0;
    return { deactivated, down, outlasted: !deactivated && !down, meanDamage: sheet.sp - who.sp, lockedEarly };
  });
  expectAgreement(runs, { ...solo, lockedEarly: rounds[2].locked });
});

test("what is certain is exactly 1", () => {
  const characters = [
    { ...ilsa, sp: 5000, tools: [] },
    { ...una, sp: 0 },
  ];
  const { Ilsa, Una } = judged(characters).numbers.characters;
  expect(Ilsa.solo).toMatchObject({ deactivated: 0, down: 0, outlasted: 1 });
  expect(Una).toMatchObject({ detect: 0, findBox: 0, initiative: 0, hit: 0, solo: { down: 1, meanDamage: 0 } });
});

test("threat is solo's damage as a share of full strike points, however hurt they are now", () => {
  const { Ilsa, Una } = judged([ilsa, una]).numbers.characters;
  const hurt = meeting([{ ...ilsa, sp: 1, maxSp: 600 }, una]);
  const share = (Ilsa.solo.meanDamage / 600 + Una.solo.meanDamage / 250) / 2;
  expect(threatOf(hurt, hurt.state.traps[0])).toBeCloseTo(share, 12);
  expect(oddsOf(hurt)[0].threat).toBeCloseTo(share, 12);
});

test("an unfair trap gets each warning, and a fair one none", () => {
  const { advice } = judged([{ name: "Tor", sp: 100, armor: 101, perception: 40 }], { percent: 100, style: "normal" });
  expect(advice.map(({ kind }) => kind)).toEqual([
    "cannot-be-found",
    "cannot-be-disabled",
    "cannot-miss",
    "one-hit-down",
  ]);
  expect(advice[3].text).toBe("One hit of 150 takes a character from full strike points to down: Tor (100).");
  expect(judged([ilsa]).advice).toEqual([]);
});

test("a weaker hand at the box is named, since failures are shared", () => {
  expect(judged([ilsa, una]).advice).toEqual([
    { kind: "harmful-helper", text: expect.stringMatching(/Una's chance .* from 59% to 37% with Ilsa\.$/) },
  ]);
});
