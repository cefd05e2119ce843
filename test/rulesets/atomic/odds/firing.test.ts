import fc from "fast-check";
import { expect, test } from "vitest";
import { seededDice } from "../../../../src/dice/index.ts";
import { oddsOf, threatOf } from "../../../../src/engine/odds/odds.ts";
import { damageChances } from "../../../../src/rulesets/atomic/index.ts";
import { setOff } from "../../../../src/rulesets/atomic/rules/going-off.ts";
import { round } from "../../../../src/rulesets/atomic/rules/time.ts";
import { expectAgreement, expectExactly, overEveryRoll, tableFor } from "../../../support/odds.ts";
import { hero, judged, meeting, oil } from "./scenes.ts";

/** Sets the trap off on the first character, and plays its later rounds. Says whether they were ever down. */
function fire(table) {
  const [who] = table.state.characters;
  const [trap] = table.state.traps;
  setOff(table, trap, { caught: [who] });
  let down = who.hp <= 0;
  for (let played = 0; played < trap.sheet.power.rounds; played++) {
    round(table);
    down ||= who.hp <= 0;
  }
  return down;
}

const smallCases = fc.record({
  damage: fc.constantFrom("1d4", "2d3-1", "1d4-1d3", "3"),
  healing: fc.constantFrom(undefined, undefined, "1d2", "1d3-1", "1d2-5"),
  aggression: fc.constantFrom("offensive", "offensive", "defensive"),
  rounds: fc.integer({ min: 1, max: 3 }),
  critical: fc.boolean(),
  damageModifier: fc.integer({ min: -3, max: 3 }),
  hp: fc.integer({ min: -1, max: 9 }),
  body: fc.integer({ min: 27, max: 50 }),
});

const small = ({ critical, damageModifier, hp, body, ...power }) =>
  meeting(
    [hero("Mara", { hp, maxHp: 10, defenses: { body, mind: 0, spirit: 0 } })],
    oil(power, { critical, resets: true, overrides: { damageModifier } }),
  );

test("one firing matches the real rules over every roll of the dice", () => {
  fc.assert(
    fc.property(smallCases, (each) => {
      const { situation } = small(each);
      const played = overEveryRoll(situation, (table) => {
        const down = fire(table);
        return each.healing ? { down } : { down, meanDamage: each.hp - table.state.characters[0].hp };
      });
      expectExactly(oddsOf(situation)[0].numbers.characters.Mara, played);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("ten firings match the real rules, chained over every number of Hit Points", () => {
  fc.assert(
    fc.property(smallCases, (each) => {
      const start = Math.max(1, each.hp);
      const after = Array.from({ length: 11 }, (_, hp) =>
        overEveryRoll(small({ ...each, hp }).situation, (table) => ({
          [fire(table) ? 0 : table.state.characters[0].hp]: 1,
        })),
      );
      after[0] = { 0: 1 };
      let chances = after.map((_, hp) => Number(hp === start));
      for (const firing of oddsOf(small({ ...each, hp: start }).situation)[0].numbers.characters.Mara.firings) {
        chances = chances.map((_, to) => chances.reduce((sum, chance, hp) => sum + chance * (after[hp][to] ?? 0), 0));
        expectExactly(firing, { down: chances[0] });
      }
    }),
    { seed: 2, numRuns: 30 },
  );
});

test("seeded play agrees with the odds of one firing and of three", () => {
  const { situation } = meeting([hero("Mara", { hp: 170 })], oil({ rounds: 2 }, { resets: true }));
  const odds = oddsOf(situation)[0].numbers.characters.Mara;
  const runs = Array.from({ length: 4000 }, (_, run) => {
    const table = tableFor(situation, seededDice(`oil ${run}`));
    const down = fire(table);
    const meanDamage = 170 - table.state.characters[0].hp;
    fire(table);
    return { down, meanDamage, hit: meanDamage > 0, thrice: fire(table) };
  });
  expectAgreement(runs, { ...odds, thrice: odds.firings[2].down });
});

test("a chance far out in the tail keeps its digits", () => {
  const trap = oil({ damage: "200d20", aggression: "defensive" });
  expectExactly(judged([hero("Mara", { hp: 4027 })], trap).numbers.characters.Mara, { down: 201 / 20 ** 200 });
});

test("going down is 1 only when it is certain", () => {
  const down = (hp) =>
    judged([hero("Mara", { hp })], oil({ damage: "100d20", aggression: "defensive" })).numbers.characters.Mara.down;
  expect(down(128)).toBe(1);
  expect(down(129)).toBeLessThan(1);
});

test("huge flat damage costs no more than small", () => {
  const { firings } = judged([hero("Mara", { hp: 1e9 })], oil({ damage: "600000000" }, { resets: true })).numbers
    .characters.Mara;
  expect(firings[0].down).toBe(0);
  expectExactly(firings[1], { down: 0.55 ** 2, meanDamage: 1.1 * 600_000_028 });
});

test("a Power with no damage dice deals nothing, whatever the modifier", () => {
  const { numbers, verdict } = judged([hero("Mara", { hp: 1 })], oil({ damage: undefined, text: "A bell rings." }));
  expect(numbers.characters.Mara).toMatchObject({ hit: 0.55, meanDamage: 0, down: 0 });
  expect(verdict).toBe("Nobody can find it; if it goes off, it deals no damage, and affects Mara 55% of the time.");
});

test("the chart has a miss at 0, later rounds, and a natural 20 at the top", () => {
  const { situation, trap, party } = meeting([hero("Mara")], oil({ damage: "1d2", rounds: 2 }));
  expect(damageChances(situation, trap, party[0])).toEqual([
    { damage: 0, chance: 0.45 },
    { damage: 58, chance: expect.closeTo(0.25, 12) },
    { damage: 60, chance: expect.closeTo(0.3, 12) },
  ]);
});

test("threat is the mean share of full Hit Points, however hurt they are now", () => {
  const { situation, trap } = meeting([hero("Mara", { hp: -3, maxHp: 100 }), hero("Bren", { hp: 200 })]);
  expect(threatOf(situation, trap)).toBeCloseTo((47.2 / 100 + 47.2 / 200) / 2, 12);
  expect(oddsOf(situation)[0].threat).toBe(threatOf(situation, trap));
});
