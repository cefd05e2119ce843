import { type Ending, isOutOfTime, type Plan, passRound, type Tactics } from "../../../engine/simulation/plan.ts";
import { layoutOf } from "../../../engine/table.ts";
import type { AtomicRules, Situation, Table } from "../kinds.ts";
import type { Trap } from "../state.ts";
import { approach, jumpOver, walkOn, whoNotices } from "./crossing.ts";
import { teamsInTurn, tryToDisable } from "./disabling.ts";

/** What a party does that stands near a trap, and knows of it. */
type Response = (table: Table, trap: Trap) => Ending;

const crossingBy =
  (cross: (table: Table, trap: Trap) => void): Response =>
  (table, trap) => {
    cross(table, trap);
    return "past";
  };

function disabling(situation: Situation, start: Trap): Response {
  const teams = teamsInTurn(situation, start);
  return (table, trap) => {
    tryToDisable(table, trap, teams);
    if (trap.status === "disabled") return "stopped";
    if (isOutOfTime(table)) return "unfinished";
    jumpOver(table, trap);
    return "past";
  };
}

const RESPONSES = [
  { id: "walk", title: "Walk on", prepare: () => crossingBy(walkOn) },
  { id: "jump", title: "Jump", prepare: () => crossingBy(jumpOver) },
  { id: "disable", title: "Disable", prepare: disabling },
];

const plansThat = (searches: boolean): Plan<AtomicRules>[] =>
  RESPONSES.map(({ id, title, prepare }) => ({
    id: searches ? `search-${id}` : id,
    title: searches ? `Search, ${title.toLowerCase()}` : title,
    prepare(rehearsal, start) {
      const respond = prepare(rehearsal, start);
      const noticers = whoNotices(rehearsal, start);
      return { play: (table, trap) => (approach(table, trap, noticers, searches) ? respond(table, trap) : "past") };
    },
  }));

function notes(situation: Situation, trap: Trap): string[] {
  const { answers } = layoutOf(situation, trap);
  const { trigger, power } = trap.sheet;
  const deed = answers === "use" ? "works the trigger, with no key" : `does what it waits for (${trigger.on})`;
  return [
    (answers === "use" || answers === "act") &&
      `Walking on, the first of the party ${deed}. To jump is to leave it alone once it is known.`,
    answers === "sensing" && "A detection trap cannot be jumped, so those who would jump try to slip past.",
    power.teleport && "With no map, its teleport only ends the move.",
    situation.state.play.time !== "turn" && "Play changes to Turn Time for a try at disabling it.",
  ].filter((note) => typeof note === "string");
}

export const tactics: Tactics<AtomicRules> = {
  plans: [...plansThat(false), ...plansThat(true)],
  health: (who) => who.hp,
  playOut(table) {
    while (table.state.characters.some((who) => who.effects.length > 0)) passRound(table);
  },
  notes,
};
