import { LIMITS } from "../../src/engine/limits.ts";
import type { Ruleset } from "../../src/engine/ruleset.ts";
import { characterFields, mapSchema, settingFields, trapFields } from "../../src/engine/schema/sheets.ts";
import { everyStepFields, type StepRule } from "../../src/engine/step.ts";
import { characterPlayFields, trapPlayFields } from "../../src/engine/steps/amending.ts";
import { stepRulesOf } from "../../src/engine/steps/index.ts";
import { MAX_MAP_SIDE } from "../../src/grid/plan.ts";
import { MAX_SEGMENTS } from "../../src/grid/walls.ts";
import { NOISES, USUAL_ACTIONS } from "../../src/rulesets/eternus/terms.ts";
import { rulesets } from "../../src/rulesets/index.ts";
import { fieldsOf, fieldTable, hasPlainDefault, valueText } from "./fields.ts";
import { code, table } from "./markdown.ts";

export const PAGES = ["docs/scenes.md", "docs/steps.md", "docs/eternus.md"];

const forEachGame = (parts: (ruleset: Ruleset) => string[]): string => rulesets.flatMap(parts).join("\n\n");

function stepRow(rule: StepRule): string[] {
  const own = fieldsOf(rule.schema().shape).filter(({ name }) => name !== "do" && !(name in everyStepFields));
  const fields = own.map((field) => {
    const usual = hasPlainDefault(field) ? `; ${code(field.schema.default)} unless given` : "";
    return `${code(field.name)}${field.required ? "" : "?"}: ${valueText(field.schema)}${usual}`;
  });
  const map = rule.needs === undefined ? "" : rule.needs === "map" ? "needed" : "none";
  return [code(rule.verb), rule.summary, fields.join("<br>"), map, rule.seat ? "yes" : ""];
}

function stepTable(rules: readonly StepRule[]): string {
  const verbs = [...new Set(rules.map((rule) => rule.verb))];
  const rows = verbs.flatMap((verb) => rules.filter((rule) => rule.verb === verb).map(stepRow));
  return table(["`do`", "What it does", "Fields", "Map", "Player"], rows);
}

/** A step of the table that one game replaces is listed under each game. */
function steps(): string {
  const isShared = (rule: StepRule): boolean =>
    rulesets.every((ruleset) => stepRulesOf(ruleset).some((each) => each.summary === rule.summary));
  return forEachGame((ruleset) => {
    const rules = stepRulesOf(ruleset);
    const shared = ruleset === rulesets[0] ? ["### In every game", stepTable(rules.filter(isShared))] : [];
    return [...shared, `### ${ruleset.title}`, stepTable(rules.filter((rule) => !isShared(rule)))];
  });
}

const SECTIONS: Record<string, () => string> = {
  map: () => fieldTable(mapSchema.shape),
  character: () => fieldTable(characterFields),
  trap: () => fieldTable(trapFields),
  sheets: () =>
    forEachGame(({ id, title, schemas }) => [
      `## ${title}`,
      `With ${code(`ruleset: ${id}`)}. See [its rules](${id}.md).`,
      "### The scene",
      fieldTable(schemas.setting.shape, { map: settingFields.map }),
      "### A character",
      fieldTable(schemas.character.shape, characterFields),
      "### A trap",
      fieldTable(schemas.trap.shape, trapFields),
    ]),
  limits: () =>
    table(
      ["Limit", "Most"],
      Object.entries({
        Characters: LIMITS.characters,
        Traps: LIMITS.traps,
        "Squares along a side of the map": MAX_MAP_SIDE,
        "Segments in `walls`": MAX_SEGMENTS,
        "Squares in one move": LIMITS.squaresInAMove,
        "Tests in one step: of a trap against a character, or of a line against a player": LIMITS.testsInAStep,
        "Lines that one step adds to all the logs": LIMITS.linesInAStep,
        "Notes to the GM, in one step, on why nothing happened; the rest are left out": LIMITS.asidesInAStep,
        "Faults reported at once, after which the check stops": LIMITS.faults,
        "A character's `size`": LIMITS.characterSize,
        "Length of a name": LIMITS.name,
        "Length of other text": LIMITS.text,
        "A number, either way": LIMITS.number,
      }).map(([limit, most]) => [limit, most.toLocaleString("en")]),
    ),
  steps,
  rolls: () =>
    table(
      ["Game", "Name", "Roll", "Owner"],
      rulesets.flatMap(({ title, rolls }) =>
        Object.entries(rolls).map(([name, { label, owner }]) => [title, code(name), label, `A ${owner}`]),
      ),
    ),
  play: () =>
    forEachGame((ruleset) => [
      `### ${ruleset.title}: a character in play`,
      fieldTable(characterPlayFields(ruleset)),
      `### ${ruleset.title}: a trap in play`,
      fieldTable(trapPlayFields(ruleset)),
    ]),
  noises: () =>
    table(
      ["`trigger`", "Goes off with"],
      Object.entries(NOISES).map(([trigger, noise]) => [code(trigger), noise]),
    ),
  actions: () =>
    table(
      ["Number", "Action", "Counter"],
      USUAL_ACTIONS.map(({ name, counter }, index) => [index + 1, name, code(counter)]),
    ),
};

/** The page, with each of its generated sections made afresh. */
export function refreshed(page: string): string {
  return page.replace(/<!-- generated: (\w+) -->.*?<!-- end -->/gs, (_, name: string) => {
    const section = SECTIONS[name];
    if (!section) throw new Error(`No generated section is called ${name}.`);
    return `<!-- generated: ${name} -->\n\n${section()}\n\n<!-- end -->`;
  });
}
