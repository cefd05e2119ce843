import { describe, expect, test } from "vitest";
import { Region } from "../../src/grid/region.ts";
import {
  filterChoices,
  generateTraps,
  loadScene,
  oddsOf,
  retuneTrap,
  threatOf,
  trapCards,
  withDraft,
} from "../../src/index.ts";
import { estimatedCost } from "../../src/rulesets/atomic/index.ts";
import { sceneWith, seededParty, situationWith } from "../support/parties.ts";

const BANDS = { nuisance: [0.05, 0.15], serious: [0.2, 0.35], deadly: [0.45, 0.7] };
const sheetsOf = ({ traps }) => traps.map((trap) => trap.sheet);
const distinct = (items, pick) => new Set(items.map(pick)).size;
const triggerOf = (sheet) => sheet.trigger.type ?? sheet.trigger;
const effectOf = (sheet) => sheet.name.split(" ")[0];
const miss = (threat, band) => Math.max(0, BANDS[band][0] - threat, threat - BANDS[band][1]);

function draftThreat(situation, sheet) {
  const draft = withDraft(situation, sheet);
  return threatOf(draft.situation, draft.trap);
}

/** From the figures that `odds` prints for each character, in a scene that has passed the check. */
function threatsInScene(ruleset, characters, traps) {
  return oddsOf(situationWith(ruleset, { characters, traps })).map(({ numbers }) => {
    const shares = characters.map(({ name, hp, sp }) => {
      const own = numbers.characters[name];
      return (own.solo ?? own).meanDamage / (hp ?? sp);
    });
    return shares.reduce((sum, share) => sum + share) / shares.length;
  });
}

/** Each tier's ends, in each style, at the lowest and highest PL. */
const eternusSample = (sheet) =>
  [1, 20, 21, 40, 41, 60, 61, 80, 81, 100].flatMap((percent) =>
    ["fast", "normal", "power"].flatMap((style) =>
      [1, 25].map((pl) => ({ ...sheet, actions: undefined, percent, style, pl })),
    ),
  );

describe.each(["atomic", "eternus"])("%s", (ruleset) => {
  const characters = seededParty(ruleset, 0.25);
  const situation = situationWith(ruleset, { characters });

  test.each(Array.from({ length: 50 }, (_, at) => at))(
    "party %i gets legal traps in each band, or is told why not",
    (at) => {
      const party = seededParty(ruleset, at / 49, `party ${at}`);
      const theirs = situationWith(ruleset, { characters: party });
      for (const threat of ["nuisance", "serious", "deadly"] as const) {
        const made = generateTraps(theirs, { threat, seed: `seed ${at}`, count: 2 });
        expect(made.traps).toHaveLength(2);
        for (const [index, share] of threatsInScene(ruleset, party, sheetsOf(made)).entries()) {
          expect(made.traps[index].threat).toBeCloseTo(share, 9);
          expect(made.traps[index].inBand).toBe(miss(share, threat) === 0);
          if (miss(share, threat) > 0) expect(made.remarks.join()).toContain("No legal numbers");
        }
        if (ruleset === "atomic") expect(made.remarks).toEqual([]);
        else if (!made.traps[0].inBand) {
          const sample = eternusSample(made.traps[0].sheet).map((sheet) => miss(draftThreat(theirs, sheet), threat));
          expect(Math.min(...sample)).toBeGreaterThanOrEqual(miss(made.traps[0].threat, threat) - 1e-12);
        }
      }
    },
    60_000,
  );

  test("one seed gives one result, and another gives another", () => {
    const made = (seed) => generateTraps(situation, { threat: "serious", seed, count: 3 });
    expect(made("a")).toEqual(made("a"));
    expect(made("a")).not.toEqual(made("b"));
  });

  test("ten traps differ in trigger, effect and text", () => {
    const sheets = sheetsOf(generateTraps(situation, { threat: "deadly", seed: "ten", count: 10 }));
    expect(distinct(sheets, triggerOf)).toBe(ruleset === "atomic" ? 9 : 10);
    for (const pick of [effectOf, (sheet) => sheet.seen, (sheet) => sheet.description])
      expect(distinct(sheets, pick)).toBe(10);
  });

  test("ten with one trigger or one type still differ in effect", () => {
    const { trigger, type } = filterChoices(situation);
    const withTrigger = sheetsOf(
      generateTraps(situation, { threat: "serious", seed: "x", count: 10, trigger: trigger[1].toUpperCase() }),
    );
    expect(new Set(withTrigger.map(triggerOf))).toEqual(new Set([trigger[1]]));
    expect(distinct(withTrigger, effectOf)).toBe(10);
    const withType = sheetsOf(generateTraps(situation, { threat: "serious", seed: "x", count: 10, type: type[1] }));
    expect(new Set(withType.map((sheet) => sheet.type ?? sheet.power.discipline[0]))).toEqual(new Set([type[1]]));
    expect(distinct(withType, effectOf)).toBe(10);
  });

  test("a theme is kept to", () => {
    const sheets = sheetsOf(generateTraps(situation, { threat: "serious", seed: "x", count: 5, theme: "Fire" }));
    expect(sheets.filter((sheet) => sheet.themes.includes("fire"))).toHaveLength(5);
  });

  test("names are free in the scene", () => {
    const request = { threat: "serious", seed: "twice", count: 3 } as const;
    const traps = sheetsOf(generateTraps(situation, request)).map(({ themes: _, ...sheet }) => ({
      ...sheet,
      name: sheet.name.toUpperCase(),
    }));
    const again = sheetsOf(generateTraps(situationWith(ruleset, { characters, traps }), request));
    expect(again.map(({ name }) => name.toUpperCase())).toEqual(traps.map(({ name }) => `${name} 2`));
  });

  test("on a map they lie on free floor that the party can reach, clear of each other", () => {
    const grid = ["##############", "#....#.....#.#", "#....+.....#.#", "#....#.....#.#", "##############"];
    const scene = { map: { grid: grid.join("\n") }, characters: [{ ...characters[0], at: [1, 1], size: 2 }] };
    const first = sheetsOf(generateTraps(situationWith(ruleset, scene), { threat: "serious", seed: "map" }));
    const more = sheetsOf(
      generateTraps(situationWith(ruleset, { ...scene, traps: first }), { threat: "deadly", seed: "map", count: 5 }),
    );
    situationWith(ruleset, { ...scene, traps: [...first, ...more] });
    const regions = [...first, ...more].map(
      (sheet) => new Region(sheet.at ? [sheet.at] : [...sheet.trigger.cells, ...sheet.area]),
    );
    for (const [y, row] of grid.entries()) {
      for (const [x, square] of [...row].entries()) {
        const isFree = square === "." && x < 11 && (x > 2 || y > 2);
        expect(regions.filter((region) => region.has([x, y])).length).toBeLessThanOrEqual(isFree ? 1 : 0);
      }
    }
    for (const { at, triggerRange } of more.filter((sheet) => sheet.at)) {
      expect(triggerRange).toBeLessThan(5 * Math.hypot(Math.max(0, at[0] - 2), Math.max(0, at[1] - 2)));
    }
  });

  test("when the floor runs out, the rest are unplaced and it says so", () => {
    const scene = { map: { width: 2, height: 1 }, characters: [{ ...characters[0], at: [0, 0] }] };
    const made = generateTraps(situationWith(ruleset, scene), { threat: "serious", seed: "x", count: 2 });
    expect(sheetsOf(made).map((sheet) => sheet.unplaced)).toEqual([undefined, true]);
    expect(made.remarks.join()).toContain("free floor");
    situationWith(ruleset, { ...scene, traps: sheetsOf(made) });
  });

  test("a request that makes no sense is refused in words", () => {
    const request = { threat: "serious", seed: "x" } as const;
    expect(() => generateTraps(situationWith(ruleset, {}), request)).toThrow("party is empty");
    expect(() => generateTraps(situation, { ...request, count: 0 })).toThrow("from 1 to 100");
    expect(() => generateTraps(situation, { ...request, theme: "fier" })).toThrow('Did you mean "fire"');
  });
});

describe("Atomic", () => {
  const beginner = { name: "Pip", level: 1, hp: 30, defenses: { body: 15, mind: 15, spirit: 15 } };

  test("the estimate gives the four published costs", () => {
    expect(estimatedCost({ damage: "1d6" })).toBe(8);
    expect(estimatedCost({ damage: "1d6", spaces: 4 })).toBe(15);
    expect(estimatedCost({ damage: "5d6", modifiers: { attack: -2 } })).toBe(35);
    expect(estimatedCost({ damage: "12d8", spaces: 16 })).toBe(232);
  });

  test("a serious trap costs its estimate, and has dice and a difficulty near the party's level", () => {
    const characters = seededParty("atomic", 11 / 29);
    for (const seed of "abcde") {
      const made = sheetsOf(generateTraps(situationWith("atomic", { characters }), { threat: "serious", seed }));
      const { power } = made[0];
      const { difficulty } = trapCards(loadScene(sceneWith("atomic", { traps: made })))[0].numbers;
      expect(power.cost).toBe(estimatedCost(power));
      expect(Number.parseInt(power.damage, 10)).toBeLessThanOrEqual(12);
      expect(Math.abs(Number(difficulty) - 30)).toBeLessThanOrEqual(10);
    }
  });

  test.each([
    ["serious", 0.25],
    ["deadly", 0.05],
  ] as const)("a %s trap is hidden from the party, where its band allows", (threat, mostNoticed) => {
    const characters = [9, 12, 13, 17].map((perception) => ({
      name: `Hero ${perception}`,
      level: 9,
      hp: 90,
      defenses: { body: 21, mind: 21, spirit: 21 },
      skills: { perception },
    }));
    const traps = [..."abcdefghij"].flatMap((seed) =>
      sheetsOf(generateTraps(situationWith("atomic", { characters }), { threat, seed })).map((sheet) => ({
        ...sheet,
        name: seed,
      })),
    );
    const notices = oddsOf(situationWith("atomic", { characters, traps })).flatMap(({ numbers }) =>
      characters.map(({ name }) => numbers.characters[name].notice),
    );
    expect(notices.filter(Boolean).length / notices.length).toBeLessThanOrEqual(mostNoticed);
  });

  test("a detection trap cannot be a nuisance to a beginner, so the gentlest is offered", () => {
    const made = generateTraps(situationWith("atomic", { characters: [beginner] }), {
      threat: "nuisance",
      seed: "x",
      trigger: "detection",
    });
    // Difficulty 25 always hits, for 1d2 + 25, and for its maximum on a natural 20.
    expect(made.traps[0].threat).toBeCloseTo((25 + 0.95 * 1.5 + 0.05 * 2) / 30, 12);
    expect(made.remarks[0]).toContain("too much harm");
  });

  test("retuning keeps the idea and the squares, and drops numbers that would overrule the new ones", () => {
    const oil = {
      name: "Oil",
      seen: "A sheen.",
      power: { cost: 232, discipline: ["combatant", "mystic"], damage: "12d8", modifiers: { speed: -1 } },
      trigger: { type: "pressure-plate", cells: [[2, 0]] },
      area: [{ from: [1, 0], to: [4, 0] }],
      difficulty: 35,
      overrides: { damageModifier: 90 },
    };
    const situation = situationWith("atomic", {
      map: { width: 5, height: 1 },
      characters: [{ ...beginner, at: [0, 0] }],
      traps: [oil],
    });
    const { power, difficulty: _, overrides: __, ...kept } = situation.state.traps[0].sheet;
    const [{ sheet, inBand }] = retuneTrap(situation, situation.state.traps[0].sheet, {
      threat: "serious",
      seed: "x",
    }).traps;
    expect(inBand).toBe(true);
    const { damage } = sheet.power;
    expect(sheet).toEqual({
      ...kept,
      power: { ...power, damage, cost: estimatedCost({ ...power, damage, spaces: 4 }) },
    });
  });

  test("a trap with no damage has no threat to retune", () => {
    const bell = { name: "Bell", power: { cost: 5, discipline: "mystic" }, trigger: { type: "lever" } };
    const situation = situationWith("atomic", { characters: [beginner], traps: [bell] });
    expect(() => retuneTrap(situation, situation.state.traps[0].sheet, { threat: "deadly", seed: "x" })).toThrow(
      "does no damage",
    );
  });
});

describe("Eternus", () => {
  const trap = { name: "Ward", percent: 10, pl: 1, type: "fire", trigger: "heat" };

  test.each([
    ["deadly", { sp: 2000, armor: 170, speed: 9, detectTraps: 70, tools: "kit" }],
    ["nuisance", { sp: 25, armor: 10, speed: 4 }],
  ] as const)(
    "when no trap is %s, the one offered is the nearest of all 7,500",
    (threat, sheet) => {
      const situation = situationWith("eternus", { characters: [{ name: "Ann", ...sheet }], traps: [trap] });
      const ward = situation.state.traps[0].sheet;
      let nearest = Infinity;
      for (const style of ["fast", "normal", "power"])
        for (let percent = 1; percent <= 100; percent++)
          for (let pl = 1; pl <= 25; pl++)
            nearest = Math.min(nearest, miss(draftThreat(situation, { ...ward, style, percent, pl }), threat));
      const made = retuneTrap(situation, ward, { threat, seed: "x" });
      expect(nearest).toBeGreaterThan(0);
      expect(miss(made.traps[0].threat, threat)).toBeCloseTo(nearest, 12);
      expect(made.remarks[0]).toContain("No legal numbers");
    },
    60_000,
  );

  test("retuning to a higher tier keeps the trap's own actions, and adds as many as it needs", () => {
    const actions = ["duck", "duck", "pray"].map((counter, at) => ({ name: `Move ${at}`, counter }));
    const characters = [{ name: "Ann", sp: 1200, armor: 90 }];
    const situation = situationWith("eternus", { characters, traps: [{ ...trap, actions }] });
    const [sheet] = sheetsOf(retuneTrap(situation, situation.state.traps[0].sheet, { threat: "deadly", seed: "x" }));
    expect(sheet.percent).toBeGreaterThan(20);
    expect(sheet.actions.slice(0, 3)).toEqual(actions);
    expect(miss(threatsInScene("eternus", characters, [sheet])[0], "deadly")).toBe(0);
  });

  test("traps take the party's own words for types", () => {
    const characters = [{ name: "Ann", sp: 300, armor: 60, type: "Might", abilities: { guile: 10 } }];
    expect(filterChoices(situationWith("eternus", { characters })).type.sort()).toEqual(["guile", "might"]);
  });
});
