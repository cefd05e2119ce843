import { expect, test } from "vitest";
import { oddsOf } from "../../../../src/engine/odds/odds.ts";
import { hero, judged, meeting, oil, thief } from "./scenes.ts";

const scout = hero("Cato", { skills: { perception: 18, scholar: 21, athletics: 10, nature: 15, subterfuge: 12 } });
const adviceOf = (...scene: Parameters<typeof judged>) =>
  Object.fromEntries(judged(...scene).advice.map(({ kind, text }) => [kind, text]));

test("each check uses the best allowed skill, and only disabling fails on a natural 1", () => {
  expect(judged([scout], oil({}, { skills: ["nature"] })).numbers.characters.Cato).toMatchObject({
    notice: 1,
    search: 0.55,
    study: 0.7,
    jump: 0.4,
    disable: { success: 0.4, fail: 0.55, sprung: 0.05 },
  });
  expect(judged([scout], oil({}, { difficulty: 5 })).numbers.characters.Cato).toMatchObject({
    search: 1,
    disable: { success: 0.95, fail: 0 },
  });
});

test("a detection trap is slipped past, not jumped", () => {
  const ward = oil({ cost: 30 }, { trigger: { type: "detection" } });
  expect(judged([scout], ward).numbers.characters.Cato).toMatchObject({ jump: 0, slipPast: 0.25 });
});

test("a house rule raises a GM's trap, but a design is judged at its base difficulty", () => {
  const search = (more) =>
    judged([scout], oil({}, more), { rules: { gmDifficulty: "plus-ten" } }).numbers.characters.Cato.search;
  expect(search({})).toBe(0.05);
  expect(search({ planned: true, difficulty: 35 })).toBe(0.55);
  expect(search({ overrides: { difficulty: 20 } })).toBe(0.95);
});

test("lasting effects and used tries count in live play", () => {
  const { situation, trap, party } = meeting([scout]);
  party[0].effects.push({ modifiers: { skills: -2, defenses: -4 }, damage: null, healing: null, rounds: 1 });
  trap.triedStudy.push(party[0].id);
  expect(oddsOf(situation)[0].numbers.characters.Cato).toMatchObject({ notice: 0, search: 0.45, study: 0, hit: 0.75 });
});

test("someone who is down makes no check, but is still a target", () => {
  const { numbers, verdict, threat } = judged([{ ...scout, hp: 0 }]);
  expect(numbers.characters.Cato).toMatchObject({ notice: 0, search: 0, study: 0, jump: 0, hit: 0.55, down: 1 });
  expect(numbers.bestTeam).toBeUndefined();
  expect({ verdict, threat }).toEqual({ verdict: "Everyone is down, so nobody can find or disable it.", threat: 0 });
});

test("the verdict names who notices it and who is most at risk", () => {
  expect(judged([hero("Mara", { hp: 220 }), { ...scout, defenses: { body: 15, mind: 0, spirit: 0 } }]).verdict).toBe(
    "Cato notices it; if it goes off, Cato goes down 64% of the time.",
  );
});

test("an unfair trap gets each warning, with its figures", () => {
  expect(adviceOf([scout], oil({}, { difficulty: 60 }))).toEqual({
    "cannot-be-found": "Nobody can find this trap: its difficulty is 60, and the best check possible totals 38.",
    "cannot-be-disabled": "Nobody can disable it: its difficulty is 60, and the best check possible totals 32.",
    "cannot-miss": "It cannot miss: even a 1 with Attack +60 reaches the best Defense against it, 38.",
    "one-hit-down": expect.stringContaining("Cato (>99% of firings)"),
  });
});

test("a fair trap gets no advice", () => {
  expect(adviceOf([scout], oil({ damage: "2d6" }))).toEqual({});
});

test("a helper who makes the team worse is named", () => {
  // Bren always fails, which costs 3 points, and may roll a 1: 0.95 × 0.4.
  expect(adviceOf([thief("Mara", 18), thief("Bren", 0)])["harmful-helper"]).toMatch(/from 55% to 38% with Bren\.$/);
  // Bren's own natural 1 takes a sure thing from 95% to 90%, which is no news.
  expect(adviceOf([thief("Mara", 40), thief("Bren", 0)])["harmful-helper"]).toBeUndefined();
});

test("smaller traps are advised only for a design, and only where they cost less in all", () => {
  const advice = (subterfuge, planned) => adviceOf([thief("Mara", subterfuge)], oil({}, { planned }))["smaller-traps"];
  // Two at 160 each, 95% of the time, against (0.6 × 280 + 0.4 × 70) / 0.55.
  expect(advice(18, true)).toMatch(/^2 smaller traps.* 95% of the time .* 337 in all.* 55% of the time and about 356/);
  expect(advice(27, true)).toBeUndefined();
  expect(advice(18, false)).toBeUndefined();
});
