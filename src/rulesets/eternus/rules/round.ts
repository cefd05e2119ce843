import { resolveDueLinks } from "../../../engine/chains.ts";
import { dueTogether, roll } from "../../../engine/rolls.ts";
import { layoutOf } from "../../../engine/table.ts";
import { rearmed } from "../../../engine/table-narration.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/round.ts";
import * as sayOfTrap from "../narration/trap.ts";
import { type Character, isDown, type Trap } from "../state.ts";
import { MOST_ROUNDS } from "../terms.ts";
import { attack, chooseTargets } from "./attack.ts";
import { lookForBoxes } from "./box.ts";
import { beatsInitiative, D20 } from "./chances.ts";
import { takeAction } from "./declaring.ts";
import { goOff, setOff } from "./going-off.ts";
import { isInAttackRange, isInZone, whyUnsensed } from "./ranges.ts";
import { rearm, setStatus, trapsThatAre } from "./status.ts";

interface CharacterTurn {
  who: Character;
  initiative: number;
}

interface TrapTurn {
  trap: Trap;
  initiative: number;
  targets: Character[];
}

/** E10: where traps overlap, a later one takes only those whom earlier ones did not. */
function trapTurns(table: Table, active: readonly Trap[], standing: readonly Character[]): TrapTurn[] {
  let free = standing;
  return active.map((trap) => {
    const targets = chooseTargets(table, trap, free);
    free = free.filter((who) => !targets.includes(who));
    return { trap, targets, initiative: layoutOf(table, trap).numbers.initiative };
  });
}

function rollInitiative(table: Table, standing: readonly Character[]): CharacterTurn[] {
  dueTogether(table, "initiative", standing, D20);
  return standing.map((who) => {
    const rolled = roll(table, "initiative", who, D20, [{ label: "speed", value: who.sheet.speed }]);
    table.log?.tell(say.rolledInitiative, { who, roll: rolled });
    return { who, initiative: rolled.total };
  });
}

function act(table: Table, who: Character): void {
  if (!who.action) return;
  if (isDown(who)) table.log?.tell(say.downBeforeActing, { who });
  else takeAction(table, who);
  rearm(table);
}

/** E10: highest first. The sort is stable, so a trap wins a tie and other ties go by the scene's order. */
function takeTurns(table: Table, active: readonly Trap[], standing: readonly Character[]): void {
  const traps = trapTurns(table, active, standing);
  const characters = rollInitiative(table, standing);
  const order = [...traps, ...characters].sort((one, other) => other.initiative - one.initiative);
  table.state.play.lastOrder = order.map(say.namedTurn);
  table.log?.tell(say.ordered, { order });
  for (const who of table.state.characters)
    if (who.action && isDown(who)) table.log?.tell(say.downBeforeActing, { who });
  for (const turn of order) {
    if ("who" in turn) {
      act(table, turn.who);
    } else if (turn.trap.status === "active") {
      const faster = characters
        .filter(({ initiative }) => beatsInitiative(initiative, turn.initiative))
        .map(({ who }) => who);
      attack(table, turn.trap, turn.targets, faster);
      // Only a target who goes down can empty a trigger zone.
      if (turn.targets.some(isDown)) rearm(table);
    }
  }
}

/** E15: ten rounds at most, and only while someone who is up is in its range. */
function stopAttacks(table: Table, beganActive: readonly Trap[]): void {
  for (const trap of trapsThatAre(table, "active")) {
    if (beganActive.includes(trap)) trap.roundsActive += 1;
    const outlasted = trap.roundsActive >= MOST_ROUNDS;
    if (!outlasted && table.state.characters.some((who) => !isDown(who) && isInAttackRange(table, who, trap))) continue;
    setStatus(table, trap, table.stage.setting.rules.afterAttack === "spent" ? "spent" : "resting");
    table.log?.tell(sayOfTrap.stopped, { trap, outlasted });
  }
}

/** E17: the four rounds start with the one after the disarming. */
function countDownPauses(table: Table): void {
  for (const trap of trapsThatAre(table, "paused")) {
    if (trap.pausedIn !== table.state.round) trap.pausedFor -= 1;
    if (trap.pausedFor > 0) continue;
    setStatus(table, trap, "armed");
    table.log?.tell(rearmed, { trap });
    const inside = table.state.characters.find(
      (who) => !isDown(who) && isInZone(table, who, trap) && !whyUnsensed(table, who, trap),
    );
    if (inside) setOff(table, trap, inside);
  }
}

/** E10 */
export function round(table: Table): void {
  const { characters } = table.state;
  const standing = characters.filter((who) => !isDown(who));
  const active = trapsThatAre(table, "active");
  table.log?.count(standing.reduce((tests, who) => tests + who.learned + active.length, 0));
  lookForBoxes(table, standing);
  if (active.length > 0) takeTurns(table, active, standing);
  else for (const who of characters) act(table, who);
  for (const who of characters) {
    who.counter = null;
    who.action = null;
  }
  stopAttacks(table, active);
  rearm(table);
  countDownPauses(table);
  resolveDueLinks(table, (trap) => goOff(table, trap));
}
