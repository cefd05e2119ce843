import { oddsOf } from "../../../../src/engine/odds/odds.ts";
import { atomic } from "../../../../src/rulesets/atomic/index.ts";
import { situationOf } from "../../../support/odds.ts";

export const hero = (name, more = {}) => ({
  name,
  level: 12,
  hp: 80,
  defenses: { body: 38, mind: 40, spirit: 40 },
  ...more,
});

export const thief = (name, subterfuge, level = 12) =>
  hero(name, { level, skills: { subterfuge }, cash: 5000, disciplines: ["offensive combatant"] });

/** Its difficulty is 28. */
export const oil = (power = {}, more = {}) => ({
  name: "Oil",
  power: { cost: 232, discipline: "combatant", damage: "12d8", ...power },
  trigger: { type: "pressure-plate" },
  ...more,
});

export function meeting(characters, sheet = oil(), more = {}) {
  const situation = situationOf(atomic, { characters, traps: [sheet], ...more });
  return { situation, trap: situation.state.traps[0], party: situation.state.characters };
}

export const judged = (characters, sheet = oil(), more = {}) => oddsOf(meeting(characters, sheet, more).situation)[0];
