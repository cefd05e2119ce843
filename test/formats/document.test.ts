import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readDocument } from "../../src/formats/document.ts";
import { writeYaml } from "../../src/formats/yaml/write.ts";

function read(text) {
  const result = readDocument(text);
  if (!result.ok) throw new Error(JSON.stringify(result.faults));
  return result;
}

const faultsOf = (text) => readDocument(text).faults;

describe("reading", () => {
  test("words and numbers are read as a GM means them", () => {
    const expected = { on: "no", bonus: 7, percent: "45%", "007": "12d8" };
    expect(read("on: no\nbonus: +7\npercent: 45%\n007: 12d8").value).toEqual(expected);
    expect(read("%YAML 1.1\n---\non: no").value).toEqual({ on: "no" });
  });

  test.each([
    ["on Windows", "\uFEFFgrid: |\r\n  ..\r\n  ##\r\n"],
    ["with bare carriage returns", "grid: |\r  ..\r  ##\r"],
    ["between document markers", "---\ngrid: |\n  ..\n  ##\n---\n"],
    ["as JSON indented with tabs", '\uFEFF{\r\n\t"grid": "..\\n##\\n"\r\n}'],
    ["as JSON with a trailing comma", '{ "grid": "..\\n##\\n", }'],
  ])("a file saved %s is the same file", (_, text) => {
    expect(read(text).value).toEqual({ grid: "..\n##\n" });
  });

  test("YAML's own tags say what kind a value is", () => {
    const text = '!!map { a: !!str 007, b: &n !!int "7", c: !!seq [*n, !!float 1, !!bool "true", !!null ~], d: !!str }';
    expect(read(text).value).toEqual({ a: "007", b: 7, c: [7, 1, true, null], d: "" });
  });

  test("a field of its own wins over a merged one, and an earlier merge over a later", () => {
    const { value } = read("- &a { x: 1, y: 1 }\n- &b { y: 2, z: 2 }\n- { x: 3, <<: [*a, *b] }");
    expect(value[2]).toEqual({ x: 3, y: 1, z: 2 });
  });

  test("each of thousands of uses of an anchor is a copy of its own", () => {
    const { value } = read(`- &a { at: [1, 2] }\n${"- *a\n".repeat(3000)}`);
    expect(value[3000]).toEqual({ at: [1, 2] });
    expect(value[1].at).not.toBe(value[2].at);
  });

  test("an alias means the latest anchor of its name before it", () => {
    expect(read("[&a 1, &b [*a], &a 2, *b, *a]").value).toEqual([1, [1], 2, [1], 2]);
  });

  test.each(["__proto__: { hp: 1 }", '{"__proto__": {"hp": 1}}', "<<: { __proto__: { hp: 1 } }"])(
    "%s is a key",
    (text) => {
      const { value } = read(text);
      expect(Object.keys(value)).toEqual(["__proto__"]);
      expect(value.hp).toBeUndefined();
    },
  );

  test("a long list can be closed right under its field's name", () => {
    const text = "a: [\n  1,\n] # end\nb:\n  c: {\n    d: [2]\n  }\ne: 3";
    expect(read(text).value).toEqual({ a: [1], b: { c: { d: [2] } }, e: 3 });
    expect(read(text).locate(["e"])).toEqual({ line: 8, column: 1 });
  });

  test("values can be lined up with tabs, and text keeps its own", () => {
    const text = 'at:\t[1,\t2]\t# here\nb:\n  -\t{ c:\t"x:\t[" }\nd: [\n  y\tz\n]\t\ne: |\n  f:\t[\n';
    expect(read(text).value).toEqual({ at: [1, 2], b: [{ c: "x:\t[" }], d: ["y\tz"], e: "f:\t[\n" });
  });

  test.each(["<<", "a\uffff", "\u001b[1m", "1e999", "007", "a\n  ]\nb"])(
    "%j is written so that it reads back",
    (text) => {
      expect(read(writeYaml({ [text]: text })).value).toEqual({ [text]: text });
    },
  );

  test("any values are read back from block, flow and JSON texts", () => {
    const values = fc.array(fc.jsonValue({ maxDepth: 4 }), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(values, (drawn) => {
        const json = JSON.stringify({ drawn });
        const value = JSON.parse(json);
        const texts = [writeYaml(value), stringify(value, { collectionStyle: "flow" }), json];
        for (const text of texts) expect(JSON.stringify(read(text).value)).toBe(json);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});

describe("refusing", () => {
  const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join("\n");

  test.each([
    ["nothing", "", /empty/, 1],
    ["only comments", "# soon\n\n---\n", /empty/, 1],
    ["a binary file", "PK\u0003\u0004\0\0", /binary.*UTF-8/, 1],
    ["more than 2 MB", `a: ${"油".repeat(700_000)}`, /2 MB/, 1],
    ["runaway aliases", `a0: &a0 x\n${laughs}`, /1,000,000 values.*aliases/, 8],
    ["one long text, repeated", `- &a ${"x".repeat(100_000)}\n- [${"*a,".repeat(200)}]`, /16 MB.*aliases/, 2],
    ["an alias inside itself", "a: &a\n  b: *a", /never end/, 2],
    ["an alias with no anchor", "a: 1\nb: *bold*", /no &bold/, 2],
    ["a million brackets", "[".repeat(1_000_000), /nesting.*64/, 1],
    ["deep JSON", "[".repeat(65) + "]".repeat(65), /nesting.*64/, 1],
    ["deep block lists", "- ".repeat(100_000), /nesting.*64/, 1],
    ["a million stray brackets", "]".repeat(1_000_000), /cannot stand here/, 1],
    ["an endless list", `[${"1,".repeat(1_000_000)}1]`, /1,000,000 values\.$/, 1],
    ["a flood of slips", `a: 1\nb: [${'"a" '.repeat(500_000)}`, /comma is missing/, 2],
    ["an open bracket", "a: [1, 2\nb: 3", /bracket or a quote.*still open/, 2],
    ["an open quote at the end", 'a: 1\nb: "oil\n', /bracket or a quote/, 2],
    ["a field with no colon", "a: 1\nb 2\nc: 3", /no ": "/, 2],
    ["a line out of line", "a:\n  b: 1\n c: 2", /Line it up/, 3],
    ["a control character", "a: 1\nb: x\u001b", /control character/, 2],
    ["two documents", "a: 1\n---\nb: 2", /second document/, 3],
    ["a repeated key", "a: 1\nb: 2\na: 3", /"a" is given twice/, 3],
    ["a repeated key in JSON", '{"a": "\\\\\\":",\n"a": 2}', /"a" is given twice/, 2],
    ["a tab", "a:\n\tb: 1", /tab/, 2],
    ["a no-break space", "a:\u00a01\nb: 2", /no-break space/, 1],
    ["a Markdown fence", "```yaml\na: 1\n```", /Markdown fence/, 1],
    ["a comment as in JavaScript", '// saved\n{\n  "a": 1\n}', /comment cannot start/, 1],
    ["an unknown tag", "a: 1\nb: !!js/function x", /Unknown tag/, 2],
    ["a tag for bytes", "b: !!binary aGk=", /Unknown tag/, 1],
    ["text that starts like a tag", "a: 1\nb: ! Danger", /Unknown tag/, 2],
    ["a value that is not what its tag says", "a: 1\nb: !!int many", /does not suit its tag, !!int/, 2],
    ["a list tagged as text", "a: !!str [1]", /does not suit its tag, !!str/, 1],
    ["a colon in text", "a: 1\nnotes: Beware: oil", /in quotes/, 2],
    ["a list as a key", "[a]: 1", /plain text/, 1],
    ["a merge of a number", "a: { <<: 3 }", /merges an object/, 1],
  ])("%s", (_, text, cause, line) => {
    expect(faultsOf(text)[0]).toMatchObject({ message: expect.stringMatching(cause), line });
  });

  test("every repeated key is reported, once", () => {
    expect(faultsOf("- &a { x: 1, x: 2 }\n- *a\n- { y: 1, y: 2 }").map(({ line }) => line)).toEqual([1, 3]);
  });
});

describe("locating", () => {
  const { locate } = read(
    [
      "base: &base",
      "  Max HP: 3",
      "traps:",
      "  - name: Oil",
      "    power:",
      "      cost: 1",
      "  - <<: *base",
      "  - *base",
    ].join("\n"),
  );

  test.each([
    ["a field at its key", ["traps", 0, "power"], 5, 5],
    ["a missing field at its parent", ["traps", 0, "power", "damage", 2], 5, 5],
    ["a field however it was spelt", ["base", "maxHp"], 2, 3],
    ["a merged field", ["traps", 1, "maxHp"], 2, 3],
    ["a field through an alias", ["traps", 2, "maxHp"], 2, 3],
    ["an alias itself", ["traps", 2], 8, 5],
  ])("finds %s", (_, path, line, column) => {
    expect(locate(path)).toEqual({ line, column });
  });

  test("finds its way in JSON, however that is spaced", () => {
    const spaces = fc.array(fc.constantFrom("", " ", "\t", "\n", "\n\t", "\n\n  "), { minLength: 18, maxLength: 18 });
    const tokens = '{ "a" : [ -1 , { "b" : null } ] , "c" : "d" } '.split(" ");
    fc.assert(
      fc.property(spaces, (gaps) => {
        const json = tokens.map((token, at) => gaps[at] + token).join("");
        expect(read(json).locate(["a", 1, "b"]).line).toBe(json.slice(0, json.indexOf('"b"')).split("\n").length);
      }),
      { seed: 7, numRuns: 500 },
    );
  });

  test("finds a field in JSON", () => {
    expect(read('{\n\t"a": [\n\t\t1,\n\t\t{ "b": 2 }\n\t]\n}').locate(["a", 1, "b"])).toEqual({ line: 4, column: 5 });
  });
});

test("values are written as a person would write them", () => {
  const at = [1, 2];
  const value = {
    map: { grid: "###\n#.#\n" },
    characters: [{ name: "Mara", at }],
    area: [{ from: at, to: at }],
    gone: undefined,
  };
  expect(writeYaml(value)).toBe(
    "map:\n  grid: |\n    ###\n    #.#\ncharacters:\n  - {name: Mara, at: [1, 2]}\narea: [{from: [1, 2], to: [1, 2]}]\n",
  );
});
