import { seededDice } from "../../src/dice/seeded.ts";
import { cardsOf } from "../../src/engine/card.ts";
import { checkScene } from "../../src/engine/checking/check-scene.ts";
import { Game } from "../../src/engine/game.ts";
import { logOf } from "../../src/engine/journal.ts";
import { findCharacter } from "../../src/engine/lookup.ts";
import { displayView, gmView, playerView } from "../../src/engine/views.ts";
import { atomic } from "../../src/rulesets/atomic/ruleset.ts";
import { eternus } from "../../src/rulesets/eternus/ruleset.ts";

export function checkedScene(ruleset, scene) {
  const reading = checkScene(ruleset, { trapwright: 1, ruleset: ruleset.id, ...scene });
  if (!reading.ok) throw new Error(reading.faults.map((fault) => fault.message).join("\n"));
  return reading.value;
}

/** A small game, with short ways to play it and to look at it. A reader is `gm`, `display` or a character's name. */
export function play(ruleset, scene, dice = seededDice("small game")) {
  const game = Game.start(ruleset, checkedScene(ruleset, scene), { dice });
  const readerOf = (reader) => (reader === "gm" || reader === "display" ? reader : findCharacter(game, reader).id);
  const lines = (reader = "gm") => logOf(game.journal.records, readerOf(reader));
  const small = {
    game,
    /** Plays steps that must be accepted. */
    do(...steps) {
      for (const step of steps) {
        const outcome = game.play(step);
        if (outcome.status !== "played")
          throw new Error(`${JSON.stringify(step)}: ${outcome.reason}: ${outcome.message}`);
      }
      return small;
    },
    /** Plays a step, and gives the reason if it is refused. */
    refusal: (step, options = {}) => game.play(step, options).reason,
    who: (name = "Ann") => gmView(game).characters.find((each) => each.name === name),
    trap: (name = undefined) => gmView(game).traps.find((each) => name === undefined || each.name === name),
    card: () => cardsOf(game)[0].numbers,
    view: (reader) => (reader === "display" ? displayView(game) : playerView(game, findCharacter(game, reader))),
    lines,
    log: (reader = "gm") =>
      lines(reader)
        .map((line) => line.text)
        .join("\n"),
    /** The last step's rolls, as `name/Owner`. */
    rolled: () => game.journal.last().rolls.map(({ name, owner }) => `${name}/${owner}`),
  };
  return small;
}

const OPEN_FLOOR = { width: 30, height: 9 };

/** An Atomic character with no skills, whom every trap hits. */
export const hero = (name, fields = {}) => ({
  name,
  level: 4,
  hp: 100,
  at: [0, 0],
  defenses: { body: 10, mind: 10, spirit: 10 },
  ...fields,
});

/** An Atomic pressure plate on [5, 0] with difficulty 15, which deals 1 + 15 = 16 damage. */
export const plate = ({ power = {}, trigger = {}, ...fields } = {}) => ({
  name: "Darts",
  power: { cost: 100, discipline: "combatant", damage: "1d1", ...power },
  trigger: { type: "pressure-plate", cells: [[5, 0]], ...trigger },
  ...fields,
});

export const atomicGame = (characters, traps = [], scene = {}) =>
  play(atomic, { map: OPEN_FLOOR, characters, traps, ...scene });

/** An Eternus character with Detect Traps of tier 2 and a kit. */
export const adept = (name, fields = {}) => ({
  name,
  sp: 1000,
  armor: 80,
  at: [0, 0],
  detectTraps: 30,
  tools: "kit",
  ...fields,
});

/** An Eternus trap of tier 2, with initiative 25, attack +30 and damage 60. On a map its zone starts at [13, 0]. */
export const orb = (fields = {}) => ({
  name: "Orb",
  percent: 30,
  pl: 5,
  type: "fire",
  trigger: "heat",
  at: [25, 0],
  ...fields,
});

/** With no map, unless the scene gives one. */
export const eternusGame = (characters, traps = [], scene = {}) => play(eternus, { characters, traps, ...scene });

export const NO_MAP = { map: undefined };
export const ON_MAP = { map: OPEN_FLOOR };

export const walk = (who, to, rolls = undefined) => ({ do: "move", who, path: [to], rolls });
export const adjust = (who, set) => ({ do: "adjust", who, set });
export const adjustTrap = (trap, set) => ({ do: "adjust", trap, set });
export const spring = (trap, rolls = undefined) => ({ do: "spring", trap, rolls });
export const round = (rolls = undefined) => ({ do: "round", rolls });

/** A trap's `then` list. */
// biome-ignore lint/suspicious/noThenProperty: the scene format names it so, and it is never a function
export const linkedTo = (...links) => ({ then: links });
