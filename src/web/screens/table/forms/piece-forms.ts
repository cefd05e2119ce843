import * as z from "zod";
import { includesName } from "../../../../engine/schema/words.ts";
import { type Character, knows, type Trap } from "../../../../engine/state.ts";
import { trapPlayFields } from "../../../../engine/steps/amending.ts";
import { nameOf, type Tabletop } from "../tabletop.ts";
import { changesBetween } from "./changes.ts";
import { type Form, type Values, without } from "./form.ts";

/** The card and the map have better ways to change these. */
const NOT_IN_FORMS = ["overrides", "unplaced"];

function freeName(stem: string, taken: readonly string[]): string {
  let number = 1;
  while (includesName(taken, `${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

/** Only what the GM changed is sent, so nothing that happened while the form was open is put back. */
function adjusting(start: Values, target: Values): Pick<Form, "start" | "submit" | "stepFor"> {
  return {
    start,
    submit: "Save",
    stepFor(values) {
      const set = changesBetween(start, values);
      return set && { do: "adjust", ...target, set };
    },
  };
}

function trapChoices({ game }: Tabletop): NonNullable<Form["choices"]> {
  const characters = game.state.characters.map(nameOf);
  const ofCharacters = [...Object.keys(trapPlayFields(game.ruleset)), "designer"];
  return {
    ...Object.fromEntries(ofCharacters.map((field) => [field, characters])),
    trap: game.state.traps.map(nameOf),
  };
}

export function characterForm({ game }: Tabletop, character: Character): Form {
  const { character: sheet, characterChanges } = game.ruleset.schemas;
  const start = { ...character.sheet, ...character, ...game.ruleset.gmView.character(game, character) };
  return {
    title: `Change ${nameOf(character)}`,
    fields: characterChanges.shape,
    more: { label: "Their sheet", fields: without(sheet.shape, Object.keys(characterChanges.shape)) },
    ...adjusting(start, { who: nameOf(character) }),
  };
}

export function trapForm(tabletop: Tabletop, trap: Trap): Form {
  const { game, panels } = tabletop;
  const { ruleset } = game;
  const fields = { ...ruleset.schemas.trapChanges.shape, ...trapPlayFields(ruleset) };
  const start = {
    ...trap.sheet,
    ...trap,
    ...ruleset.gmView.trap(game, trap),
    ...panels.hiddenState?.(tabletop, trap),
    knownTo: game.state.characters.filter((each) => knows(each, trap)).map(nameOf),
  };
  return {
    title: `Change ${nameOf(trap)}`,
    fields,
    more: {
      label: "How it is built",
      fields: without(ruleset.schemas.trap.shape, [...Object.keys(fields), ...NOT_IN_FORMS]),
    },
    choices: trapChoices(tabletop),
    ...adjusting(start, { trap: nameOf(trap) }),
  };
}

/** What must be given comes first, and the rest is folded away. */
function split(fields: z.core.$ZodShape): Pick<Form, "fields" | "more"> {
  const rare = Object.keys(fields).filter((field) => z.safeParse(fields[field] ?? z.never(), undefined).success);
  const needed = without(fields, rare);
  return { fields: needed, more: { label: "More options", fields: without(fields, Object.keys(needed)) } };
}

export function newMonsterForm({ game, chosen }: Pick<Tabletop, "game" | "chosen">): Form {
  const name = freeName("Monster", game.state.characters.map(nameOf));
  return {
    title: "Add a monster",
    submit: "Add",
    ...split(without(game.ruleset.schemas.character.shape, ["npc"])),
    start: { ...game.ruleset.party.starter, name, ...(game.stage.terrain && { at: chosen[0]?.at }) },
    stepFor: (sheet) => ({ do: "edit", addCharacter: { ...sheet, npc: true } }),
  };
}

export function houseRulesForm({ game }: Tabletop): Form {
  const start = without({ ...game.state.setting }, ["map"]);
  const { rules } = game.ruleset.schemas.setting.shape;
  return {
    title: "House rules",
    submit: "Save",
    fields: rules ? { rules } : {},
    start,
    stepFor(values) {
      const scene = changesBetween(start, values);
      return scene && { do: "edit", scene };
    },
  };
}
