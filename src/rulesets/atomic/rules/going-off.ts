import { type Consequence, linksFrom, NOTHING_MORE, settle } from "../../../engine/chains.ts";
import { fitsAt, noticeCheck } from "../../../engine/march.ts";
import type { Entry } from "../../../engine/ruleset.ts";
import { learn } from "../../../engine/state.ts";
import { described } from "../../../engine/table-narration.ts";
import { type Square, sameSquare } from "../../../grid/square.ts";
import type { Table } from "../kinds.ts";
import * as say from "../narration/going-off.ts";
import type { Character, Trap } from "../state.ts";
import { attack } from "./attack.ts";
import { baseDifficulty, difficultyOf } from "./numbers.ts";
import { isInArea, isInSight } from "./places.ts";
import { entrySetsOff, triggersEntered } from "./triggers.ts";

export interface Cause {
  /** Whoever set it off. */
  by?: Character;
  /** Targets wherever they stand: someone who used it, or worked on it. */
  caught?: readonly Character[];
  /** A11: `by` fumbled the roll to set it. */
  fumble?: boolean;
}

/** A27: arriving counts as entering the square, and is judged as a group's step is. */
function arrivals(table: Table, moves: readonly { who: Character; entry: Entry }[]): Consequence[] {
  const enter = moves.map(
    ({ who, entry }): Consequence =>
      () => {
        // A later trap may have sent them on, and has then judged that arrival itself.
        if (!sameSquare(who.at, entry.to)) return NOTHING_MORE;
        return triggersEntered(table, who, entry).map(
          (trap) => () => (entrySetsOff(table, who, trap) ? goOff(table, trap, { by: who }) : NOTHING_MORE),
        );
      },
  );
  const notice: Consequence = () => {
    for (const { who } of moves) noticeCheck(table, who);
    return NOTHING_MORE;
  };
  return [...enter, notice];
}

function teleport(table: Table, trap: Trap, hit: readonly Character[], [x, y]: Square): Consequence[] {
  const moves = hit.flatMap((who) => {
    const entry: Entry = { from: [who.at[0], who.at[1]], to: [x, y], how: "teleport" };
    const arrives = fitsAt(table, who, entry.to);
    table.interrupted.push(who.id);
    if (arrives) who.at = entry.to;
    table.log?.tell(say.teleported, {
      who,
      trap,
      to: arrives ? entry.to : undefined,
      mapped: table.stage.terrain !== undefined,
    });
    return arrives ? [{ who, entry }] : [];
  });
  return arrivals(table, moves);
}

/** A24, A28, A29. Returns what follows from it: its links, and then the arrivals of those whom it teleported. */
export function goOff(table: Table, trap: Trap, { by, caught, fumble }: Cause = {}): readonly Consequence[] {
  const { sheet } = trap;
  const { rules } = table.stage.setting;
  const difficulty = fumble ? baseDifficulty(sheet) : difficultyOf(trap, rules);
  trap.status = fumble ? "ruined" : sheet.resets ? "resetting" : "spent";
  trap.fired += 1;
  table.log?.count(table.state.characters.length);
  const targets: Character[] = [];
  for (const character of table.state.characters) {
    const isTarget = caught?.includes(character) || isInArea(table, character, trap);
    if (isTarget) targets.push(character);
    if (isTarget || character === by || isInSight(table, character, trap, rules.searchRange)) learn(character, trap);
  }
  table.log?.tell(say.wentOff, { trap, by, empty: targets.length === 0 });
  if (sheet.description) table.log?.tell(described, { trap, text: sheet.description });
  const hit = attack(table, trap, targets, difficulty, fumble ? by : undefined);
  const arriving = sheet.power.teleport ? teleport(table, trap, hit, sheet.power.teleport) : NOTHING_MORE;
  if (sheet.then.length === 0) return arriving;
  return [...linksFrom(table, trap, (linked) => goOff(table, linked)), ...arriving];
}

export function setOff(table: Table, trap: Trap, cause?: Cause): void {
  settle(goOff(table, trap, cause));
}

/** T7: judges one trigger that was entered, and says whether the mover halts. */
export function enterTrigger(table: Table, mover: Character, trap: Trap): boolean {
  if (!entrySetsOff(table, mover, trap)) return false;
  setOff(table, trap, { by: mover });
  return trap.sheet.stops;
}

export function enter(table: Table, mover: Character, entry: Entry): boolean {
  let halts = false;
  for (const trap of triggersEntered(table, mover, entry)) if (enterTrigger(table, mover, trap)) halts = true;
  return halts;
}
