import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { foldName } from "../../src/engine/schema/words.ts";
import { compareParties } from "../../src/formats/party/compare.ts";
import { readParty } from "../../src/formats/party/read.ts";
import { partyTemplate, writeParty } from "../../src/formats/party/write.ts";
import { rulesets } from "../../src/rulesets/index.ts";

const [atomic, eternus] = rulesets;

function read(text, ruleset = atomic, party = []) {
  const reading = readParty(text, ruleset, party);
  if (!reading.ok) throw new Error(reading.faults.map(({ message }) => message).join("\n"));
  return reading;
}

function faults(text, ruleset = atomic) {
  const reading = readParty(text, ruleset);
  return reading.ok ? [] : reading.faults.map(({ message }) => message);
}

const ROWS = [
  ["Name", "Level", "Hit Points", "Full Hit Points", "Body", "Mind", "Spirit", "Perception", "Cash", "Tags", "Flying"],
  ["Zoë", "3", "30", "42", "16", "18", "15", "7", "1250", "elf, noble", "yes"],
  ["Bren", "4", "50", "50", "20", "14", "16", "-1", "0", "", "no"],
];
const csv = (rows, delimiter = ",") => Papa.unparse(rows, { delimiter, newline: "\n" });
const withCell = (row, column, cell) => ROWS.with(row, ROWS[row].with(column, cell));
const CLEAN = csv(ROWS);

test("a clean file gives its characters", () => {
  expect(read(CLEAN)).toMatchObject({
    notes: [],
    sheets: [
      {
        name: "Zoë",
        level: 3,
        hp: 30,
        maxHp: 42,
        defenses: { body: 16, mind: 18, spirit: 15 },
        cash: 1250,
        tags: ["elf", "noble"],
        flying: true,
      },
      { name: "Bren", skills: { perception: -1, scholar: 0 }, tags: [], flying: false },
    ],
  });
});

test.each(
  Object.entries({
    semicolons: csv(ROWS, ";"),
    tabs: csv(ROWS, "\t"),
    "a byte-order mark and Windows line ends": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "a sep= line": `sep=;\n${csv(ROWS, ";")}`,
    "a title with commas above semicolons": `Our party, in spring, at last\n\n${csv(ROWS, ";")}`,
    "headings in capitals": csv(
      ROWS.with(
        0,
        ROWS[0].map((cell) => cell.toUpperCase()),
      ),
    ),
    "short headings": csv(
      ROWS.with(
        0,
        "Character,Lvl,HP,Max. HP,Body Def,mind,defenses.spirit,Perception bonus,Gold,tags,Flies".split(","),
      ),
    ),
    "columns backwards": csv(ROWS.map((row) => row.toReversed())),
    "empty rows and columns": csv(ROWS.flatMap((row) => [["", "", ""], ["", row[0], "", ...row.slice(1), ""], []])),
    "a row of dashes": csv(ROWS.toSpliced(1, 0, ["", ...Array(10).fill("-")])),
    "a Markdown table in a fence": [
      "```markdown",
      ...ROWS.toSpliced(1, 0, Array(11).fill(":--")).map((row) => `| ${row.join(" | ")} |`),
      "```",
    ].join("\n"),
    "headings repeated": csv([ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    "a row of totals": `${CLEAN}\nTotal,7,80,92,36,32,31,6,1250,,`,
    "a plus sign": csv(withCell(1, 7, "+7")),
    "a typeset minus": csv(withCell(2, 7, "−1")),
    "a grouped thousand": csv(withCell(1, 8, "1,250")),
    "a decimal comma": csv(withCell(1, 2, "30,00"), ";"),
    "an x for yes": csv(withCell(1, 10, "X")),
    "a dash for nothing": csv(withCell(2, 9, "-")),
    "spaces before quotes": CLEAN.replace("Bren,4", 'Bren, "4"'),
  }),
)("%s give the same party", (_, text) => {
  expect(read(text).sheets).toEqual(read(CLEAN).sheets);
});

test.each([
  [csv(withCell(2, 2, "12/50")), 'Row 3, column C ("Hit Points") must be a number, not "12/50".'],
  [`Title\n\n${csv(withCell(1, 4, ""))}`, 'Row 4, column E ("Body") is empty.'],
  [csv(withCell(1, 2, "43")), 'Row 2, column C ("Hit Points") must be at most Full Hit Points, 42, not 43.'],
  [csv(withCell(1, 8, "1.250")), 'Row 2, column I ("Cash") has "1.250", which can be read two ways.'],
  [csv(withCell(1, 8, "1,250"), ";"), 'Row 2, column I ("Cash") has "1,250", which can be read two ways.'],
  [csv(withCell(1, 10, "maybe")), 'Row 2, column K ("Flying") must be true or false, not "maybe".'],
  [csv(withCell(2, 0, "ZOË")), 'Row 3, column A ("Name") has "ZOË", as row 2 does.'],
  [csv(withCell(0, 3, "HP")), 'Row 1, column D ("HP") means the same as column C.'],
  [
    csv(withCell(0, 7, "Percepton")),
    'Row 1, column H ("Percepton") is not a known heading. Did you mean "Perception"?',
  ],
  [csv(ROWS.map((row) => row.toSpliced(1, 1))), 'Row 1 needs a heading for "Level".'],
  [`${CLEAN},9`, 'Row 3, column L has "9" under no heading.'],
  [csv(withCell(1, 4, "N/A")), 'Row 2, column E ("Body") needs a value, not "N/A".'],
  [`${CLEAN}\nAsk Bren about his sword`, "and the rest of the row is empty."],
  [CLEAN.replace("Bren", '"Bren'), "Row 3 has a quotation mark that is not closed"],
  [CLEAN.replace("ë", "\uFFFD"), 'save it as "CSV UTF-8"'],
  [csv(ROWS.slice(1)), "There is no row of headings"],
  [csv(ROWS.slice(0, 1)), "no characters under them"],
  [csv([ROWS[0], ...Array(101).fill(ROWS[1])]), "Row 102 is past the limit of 100 characters."],
  [`${CLEAN}${",".repeat(200)}x`, "past the limit of 200 columns."],
  [CLEAN.padEnd(2 ** 21 + 1, "\n"), "the limit of 2 MB"],
])("fault %# is named, and is the only one", (text, message) => {
  expect(faults(text)).toEqual([expect.stringContaining(message)]);
});

test("columns that are no part of a sheet are left out, and said to be", () => {
  const { sheets, notes } = read(
    csv(ROWS.map((row, at) => [...row, ...(at ? ["Sam", "12"] : ["Class", "Passive Perception"])])),
  );
  expect(sheets).toEqual(read(CLEAN).sheets);
  expect(notes).toEqual([expect.stringContaining('"Class" and "Passive Perception"')]);
});

test("with full Hit Points alone, a character is unhurt", () => {
  expect(read(csv(ROWS.map((row) => row.toSpliced(2, 1)))).sheets[0]).toMatchObject({ hp: 42, maxHp: 42 });
});

test("someone in the party keeps what the file has no column for, and loses what it leaves empty", () => {
  const party = read(CLEAN).sheets;
  const { sheets } = read("Name,Level,Tags\nZoë,4,", atomic, party);
  expect(sheets).toEqual([{ ...party[0], level: 4, tags: [] }]);
  expect(compareParties(atomic, party, sheets)).toEqual([
    {
      name: "Zoë",
      fate: "changed",
      cells: [
        { label: "Level", before: "3", after: "4" },
        { label: "Tags", before: "elf, noble", after: "" },
      ],
    },
    { name: "Bren", fate: "absent", cells: [] },
  ]);
});

describe("in Eternus", () => {
  const pell = (headings, cells) => `Name,SP,Armour,${headings}\nPell,360,52,${cells}`;

  test.each([
    ["Air,WATER", "34,15"],
    ["Ability: Air,abilities.water", "34,+15"],
    ["Abilities", '"air 34, Water: 15"'],
    ["Air,Water,Fire,Level,Race", "34,15,,9,elf"],
  ])("%s are abilities", (headings, cells) => {
    expect(read(pell(headings, cells), eternus).sheets[0]).toHaveProperty("abilities", { air: 34, water: 15 });
  });

  test("abilities count towards the limit of columns", () => {
    const list = Array.from({ length: 200 }, (_, at) => `art${at} 1`).join(";");
    expect(faults(pell("Abilities", list), eternus)).toEqual([expect.stringContaining("limit of 200 columns")]);
  });

  test("a guess at an ability is told", () => {
    expect(read(pell("Air", "34"), eternus).notes).toEqual(['Read as abilities: "Air".']);
  });

  test.each([
    ["Perceptoin", "Perception"],
    ["Sped", "Speed"],
    ["Atack", "Attack"],
    ["Detect Trpas", "Detect Traps %"],
    ["Percep", "Perception"],
    ["Weapon damage", "Damage"],
  ])("%s is not taken for an ability", (slip, meant) => {
    expect(faults(pell(slip, "30"), eternus)).toEqual([
      expect.stringContaining(`column D ("${slip}") is not a known heading. Did you mean "${meant}"?`),
    ]);
  });

  test("units are read, and a training needs both its numbers", () => {
    const headings = "Detect Traps (%),Reach,Training PL,Training %";
    expect(read(pell(headings, "45%,10 ft,3,40 %"), eternus).sheets[0]).toMatchObject({
      detectTraps: 45,
      reach: 10,
      training: { pl: 3, percent: 40 },
    });
    expect(faults(pell(headings, "45,10,3,"), eternus)).toEqual(['Row 2, column G ("Training %") is empty.']);
    const trained = read(pell(headings, "45,10,3,40"), eternus).sheets;
    expect(read(pell(headings, "45,10,,"), eternus, trained).sheets[0]).not.toHaveProperty("training");
  });
});

test.each(rulesets)("the template of $title is a legal party, with nothing to remark on", (ruleset) => {
  expect(read(partyTemplate(ruleset), ruleset)).toMatchObject({ sheets: [{ name: "Example" }], notes: [] });
});

test("whatever is exported holds no formula, and comes back the same", () => {
  const word = fc
    .string({ unit: fc.constantFrom(..."=+-@'\",;|\t\n aé7(漢"), minLength: 1, maxLength: 6 })
    .map((text) => text.trim())
    .filter(Boolean);
  const score = fc.integer({ min: -2000, max: 2000 });
  const character = fc.record(
    {
      name: word,
      sp: fc.nat(5000),
      armor: score,
      type: word,
      tags: fc.array(word, { maxLength: 3 }),
      tools: fc.array(word, { minLength: 1, maxLength: 2 }),
      abilities: fc.dictionary(fc.constantFrom("air", "speed", "=x", "level"), score),
      reach: fc.nat(40_000).map((eighths) => eighths / 8),
      training: fc.record({ pl: fc.nat(25), percent: fc.nat(100) }),
      flying: fc.boolean(),
    },
    { requiredKeys: ["name", "sp", "armor"] },
  );
  const party = fc.uniqueArray(character, { minLength: 1, maxLength: 4, selector: ({ name }) => foldName(name) });
  fc.assert(
    fc.property(party, (raw) => {
      const sheets = raw.map((each) => eternus.schemas.character.parse(each));
      const text = writeParty(eternus, sheets);
      const cells = Papa.parse<string[]>(text, { delimiter: "," }).data.flat();
      expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && !/^-\d+$/.test(cell))).toEqual([]);
      expect(read(text, eternus).sheets).toEqual(sheets);
    }),
    { seed: 5, numRuns: 200 },
  );
});

test("Eternus scores that are added to a d100 may be written as percentages", () => {
  const { sheets } = read("Name,SP,Armor,Perception,Attack,Fire\nYsolde,600,30,30%,45%,40%", eternus);
  expect(sheets).toMatchObject([{ perception: 30, attack: 45, abilities: { fire: 40 } }]);
});
